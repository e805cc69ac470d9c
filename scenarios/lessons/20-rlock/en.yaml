title: Inside RLock
question: What does Redisson's lock really write to Redis, and how can a thread take the same lock twice?
belief: Redisson's lock is built on SETNX.
steps:
  asking:
    text: |
      RLock is the lock of Redisson, a Java client. These apps run redisson-ts, which stores the same keys from TypeScript.

      A thread in App 1 calls `lock()` on `lock:stock`, which is free.
    ask: What will it ask Redis to do?
    options:
      setnx:
        label: SETNX, then EXPIRE
        why: There is no SETNX in RLock. A crash between those two commands would leave a lock with no TTL.
      set-nx-px:
        label: SET with NX and PX
        why: That makes a sound lock, but it would refuse its own holder. RLock needs an owner and a count.
      hash:
        label: Run a script that writes a hash
        why: A hash has room for both an owner and a count.
  granted:
    text: |
      One Lua script checks that the key is absent, writes a hash and gives it a TTL of {{ttl}}. Its answer, nil, means granted.

      The field is the owner: the client's UUID, a colon, and the id of the thread (here, the task).
    ask: The same thread calls a method that locks `lock:stock` again. What happens?
    options:
      blocks:
        label: It waits for itself
        why: With SETNX it would. This script sees that the field is the caller's own.
      counts:
        label: The count in Redis goes up
        why: The script sees that the field is the caller's own.
      local:
        label: It goes on without asking Redis
        why: Every re-entry is a round trip, which also checks that the lock is still there.
  re-entered:
    text: |
      That is **re-entry**: the count is {{holds}}, and the TTL is full again.

      Java's script adds one with HINCRBY. redisson-ts writes the new count with HSET, so a request that is sent twice cannot count twice. The hash ends up the same.
    ask: Another thread in the same process calls `tryLock()`. Does it get in?
    options:
      refused:
        label: No, it is another owner
        why: The UUID is the same, but the part after the colon is not.
      three:
        label: Yes, and the count goes to 3
        why: The owner is a thread, not a process. The part after the colon differs.
  other-thread:
    text: |
      The key exists and has no field for this caller, so the script changes nothing. It returns the milliseconds that the lock has left, `{{reply}}`.

      A caller that is willing to wait uses that to decide how long to sleep.
  inner-unlock:
    text: |
      The inner method unlocks. The count drops to {{left}}, the key stays, and nobody is told.

      Each `lock()` needs its own `unlock()`. Miss one, and the lock is never freed while the process lives.
  last-unlock:
    text: |
      The outer unlock takes the count to {{left}}. The key goes, and the same script publishes on the lock's channel, to wake any waiters.

      Java removes the key with DEL. Here HDEL removes its last field, which comes to the same.
  not-yours:
    text: |
      App 1 holds the lock. App 2 does not, but is about to run the unlock script under its own name, as a careless `finally` does after a failed `tryLock()`.
    ask: What does that unlock do?
    options:
      freed:
        label: It frees the lock
        why: A bare DEL would. The script touches only the caller's own field.
      waits:
        label: It waits for App 1 to finish
        why: A script never waits. It looks for the caller's field, and answers.
      nothing:
        label: Nothing
        why: The script touches only the caller's own field.
  untouched:
    text: |
      The hash has no field for the stranger, so the lock is untouched. Java turns that into `IllegalMonitorStateException`. redisson-ts gives `unlock()` only to a holder, so App 2 sent the script by hand.

      Next, App 2 tries a plain DEL.
  deleted:
    text: |
      The lock is gone. Redis itself knows no owners. Only the unlock script checks, and DEL and `forceUnlock()` both skip it.

      App 1 is still at work and has been told nothing. Now App 2 takes the lock.
  found-out:
    text: |
      Both were inside at once. Now App 1 unlocks, and is the stranger itself: its field is missing, so App 2's lock survives.

      In production, `IllegalMonitorStateException` from the thread that did lock usually means this: the lock had expired or been deleted.
twists:
  stranger: Unlock as a stranger
answer: |
  RLock is a hash, changed only by Lua scripts. The field is `UUID:thread id` and the value is the re-entry count. Locking succeeds if the key is absent or has my field, and otherwise returns the TTL. Unlocking checks the field and counts down; at zero it deletes the key and publishes.
notes: |
  - Ask first what a lock made with `SET NX PX` does when its holder calls it again.
  - Ask why the field needs both parts: thread ids repeat across processes, and a UUID alone would let in every thread of one.
  - The scripts on show are redisson-ts's. Java's use HINCRBY and DEL, and reset the TTL at a partial unlock. Keys, fields and channels are the same.
  - To remember: a hash of owner to count, with each change in one script.
