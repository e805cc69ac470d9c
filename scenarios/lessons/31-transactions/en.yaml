title: MULTI, EXEC and WATCH
question: What does a Redis transaction promise, and what does it not?
steps:
  queued:
    text: |
      One client, cli1, moves 30 from Ada to Alan. After `MULTI`, Redis does not run its commands. It answers `QUEUED`, and keeps them.

      Nothing is locked: another client, cli2, is served as usual, and reads that Ada still has {{ada}}.
  executed:
    text: |
      `EXEC` runs the whole queue, with no other client's command in between, and returns all the replies together.

      Ada has {{ada}} and Alan {{alan}}. Nobody could have seen one change without the other.
  discarded:
    text: |
      cli1 starts another, and thinks better of it. `DISCARD` throws the queue away.

      That is no rollback: nothing had run.
  aborted:
    text: |
      The first kind of error is one that shows **while queuing**: an unknown command, or here a missing argument. `EXEC` then answers `EXECABORT`, and runs nothing.
    ask: Next cli1 queues `DECRBY ada 10`, `INCRBY alan ten` and `INCR transfers`. "ten" is no number. What does `EXEC` do?
    options:
      rollback:
        label: Rolls back, and Ada keeps her 10
        why: Redis keeps no undo log. Ada is down to {{ada}}.
      stops:
        label: Runs the first, and stops at the error
        why: It does not even stop. The third command ran too.
      goes-on:
        label: Runs the first and the third
        why: The error is just one of the three replies.
  half-done:
    text: |
      The second kind shows only **while running**: a bad value, or `WRONGTYPE`. That command fails, and the others stand.

      Ada has {{ada}}, Alan still {{alan}}, and 10 has vanished. Check every reply of an `EXEC`.
  watching:
    text: |
      Ada may spend 50 only if she has it. A queue cannot branch, so App 1 must read first. It sends `WATCH ada`, reads {{ada}}, finds that enough, and queues `DECRBY ada 50`.
    ask: Before the `EXEC`, cli2 takes 5 from Ada. What happens?
    options:
      nil:
        label: cli2 succeeds, and App 1's EXEC runs nothing
        why: A watched key changed, so `EXEC` answered nil.
      blocked:
        label: cli2 waits until App 1 is done
        why: "`WATCH` is no lock. It holds nobody up, and only notices."
      both:
        label: Both run, as there is enough for both
        why: Redis does not know what App 1 checked. Any write to a watched key cancels the transaction.
  tripped:
    text: |
      cli2's write tripped the watch, so `EXEC` dropped the queue and answered nil. Ada has {{ada}}.

      This is **optimistic locking**. Redis does not try again for you.
  retried:
    text: |
      So the client loops: `WATCH`, read, `MULTI`, write, `EXEC`, until the answer is not nil. Each `EXEC` clears the watch, so each turn starts afresh.

      This time Ada is left with {{ada}}. On a busy key, most turns are wasted.
  lua-spend:
    text: |
      The same purchase as a script, just after cli2 has taken its 5. The script reads, decides and writes inside Redis, where nothing can come between.

      One round trip, no `WATCH` and no retry. Ada has {{ada}}.
    ask: The next script calls `DECRBY ada 5`, `INCRBY alan five` and `INCR transfers`. What happens?
    options:
      rollback:
        label: "It rolls back: scripts are atomic"
        why: Atomic here means uninterrupted, not all or nothing. Ada is down to {{ada}}.
      stops:
        label: It runs the first, and stops at the error
        why: "`redis.call` raises the error, which ends the script."
      goes-on:
        label: It runs the first and the third
        why: That is `EXEC`, or a script that uses `redis.pcall`. With `redis.call`, the error ends the script.
  lua-half-done:
    text: |
      The script stopped at the error, so `transfers` was not counted. But Ada's 5 is gone: scripts do not roll back either.

      Make every check before the first write.
  lua-malformed:
    text: |
      The other kind of error has its twin too. A script with a syntax error, here `retrun`, does not compile, and none of it runs.
twists:
  lua: The same in Lua
answer: |
  `MULTI` queues commands and `EXEC` runs them with nothing in between. An error while queuing aborts them all; an error while running fails only that command, and nothing is rolled back. `WATCH` makes `EXEC` answer nil if a key has changed, and the client retries. Lua can read and decide in one step, but has no rollback either.
belief: If a command fails inside MULTI and EXEC, the transaction rolls back.
notes: |
  - Ask which letters of ACID hold. Isolation does; atomicity only as "uninterrupted"; durability depends on the AOF.
  - `WATCH` belongs to a connection, so a client must keep one to itself from `WATCH` to `EXEC`.
  - In a cluster, all the keys of a transaction or script must be in one slot (lesson 2).
  - Remember: an error while queuing runs nothing, and an error while running undoes nothing.
