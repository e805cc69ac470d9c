title: A paused holder, and fencing tokens
question: The watchdog renews the lock for as long as you work. What if your whole process stops?
steps:
  held:
    text: |
      App 1 does everything right. It takes `lock:stock` with Redisson, so the watchdog will keep the TTL at {{ttl}}. Redis is healthy, and so is the network.

      Inside the lock it reads the stock from a database, finds {{seen}}, and starts on the payment.
  frozen:
    text: |
      App 1 freezes, for longer than the TTL: a full GC, a suspended VM, a machine deep in swap. It has not crashed, and its connections stay open.

      App 2 is about to ask for the lock.
    ask: Does App 1 keep the lock?
    options:
      watchdog:
        label: Yes, the watchdog makes it safe
        why: The watchdog is a timer in the same process, so it is paused too.
      expires:
        label: No, it expires
        why: The watchdog is paused with the process, and Redis's clock runs on.
      connection:
        label: Yes, while its connection is open
        why: A key's TTL has nothing to do with connections.
  expired:
    text: |
      No renewal came, so the key expired and App 2 took the lock.

      To Redis a paused holder looks just like a dead one. A longer TTL is no cure: a pause can be longer still, and every real crash then blocks others for longer.
  sold:
    text: |
      App 2 has sold the last item and unlocked. The stock is {{stock}}.

      App 1 is about to wake, in the middle of its payment.
    ask: What does it do?
    options:
      redis-stops:
        label: Its write fails, as it has no lock
        why: The write goes to the database, which has never heard of the lock.
      rereads:
        label: It sees that the stock is gone
        why: It read the stock before the pause, and has no reason to look again.
      writes:
        label: It sells the item again
        why: It goes on from the next line, with what it read before the pause.
  oversold:
    text: |
      {{paused}} passed between two lines of App 1's code, and the stock is {{stock}}.

      Warnings come too late: Java's at `unlock()`, and redisson-ts's from a timer that was paused too. The cure is a **fencing token**, in the twists.
  checked:
    text: |
      This time App 1 asks Redis, right before it writes, whether its lock is still there. **M** says yes, and the answer is on its way when the pause begins.
    ask: Is the stock safe?
    options:
      safe:
        label: Yes, it checked first
        why: The pause can come after the check. Nothing joins the check to the write.
      oversold:
        label: No, it is sold twice
        why: The pause can come after the check. Nothing joins the check to the write.
  check-went-stale:
    text: |
      App 1 woke, read the answer to its EXISTS, now {{paused}} old, and wrote. The stock is {{stock}} again.

      A check in the client only narrows the gap. It has to be made where the write lands.
  token:
    text: |
      With `getFencedLock`, each grant comes with a **fencing token**: the next number from a counter in Redis. App 1 has token {{oldToken}}.

      It shows the token with every read and write, and the database remembers the highest that it has seen. Then comes the same pause.
  higher-token:
    text: |
      The lock expired as before. App 2 got token {{newToken}} and sold the item.

      App 1 will wake and send its write, with token {{oldToken}}.
    ask: What stops it, if anything?
    options:
      store:
        label: The database
        why: It has seen a higher token, and compares in the same step as it writes.
      redis:
        label: Redis, which issued the token
        why: The write never passes through Redis. It only hands out the numbers.
      nobody:
        label: Nothing
        why: That would be so if the database ignored the token. This one compares it.
  refused:
    text: |
      Token {{oldToken}} is lower than {{newToken}}, so the write is refused and the stock stays at {{stock}}.

      Two apps still believed that they held the lock. Fencing does not prevent that; it makes the late one harmless. In SQL: `UPDATE … SET token = :t WHERE token <= :t`.
twists:
  check-first: Check the lock before writing
  fencing: Add a fencing token
belief: With the watchdog on, a Redisson lock cannot expire while its holder is still working.
answer: |
  The watchdog lives in the holder's process, so a pause longer than the TTL stops it too. The lock expires, another takes it, and the first wakes and writes. No check in the client closes that gap. Give each grant an increasing fencing token, and have the resource refuse any lower than the highest it has seen. Leases in ZooKeeper and etcd need this too.
notes: |
  - Ask the room: where in App 1's code could a check go that no pause can get behind?
  - Reads show the token too. Otherwise App 1 could still write between App 2's read and its write.
  - The counter is a Redis key, so a failover can lose an increment and issue a token twice.
  - To remember: fencing needs the resource's help. An email or a payment API needs an idempotency key instead.
