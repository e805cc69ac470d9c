title: The fair lock
question: With RLock the quickest waiter wins, and a slow one may never. How can Redis serve them in order?
steps:
  first-in-line:
    text: |
      App 1 holds a lock from `getFairLock`. App 2, which is on a slow link, asks next.

      The script that refuses App 2 also writes it down twice: at the end of a list, for the order, and in a sorted set, with a deadline for its place.
  three-in-line:
    text: |
      Apps 3 and 4 have joined. Each place in the queue has a time limit. In redisson-ts that is 5 s, and a live waiter keeps renewing it.

      App 1 is about to unlock.
    ask: Who will be told?
    options:
      all:
        label: All three, and they race
        why: That is RLock. Here each waiter listens on a channel of its own.
      head:
        label: Only App 2
        why: Each waiter listens on a channel of its own.
      nearest:
        label: Whoever is nearest to Redis
        why: Distance plays no part. The script reads the head of the list.
  head-called:
    text: |
      The unlock message went to {{receivers}} subscriber, App 2, and is still on its way. A newcomer, App 5, calls `tryLock()` and will get there first.
    ask: The lock is free. Does App 5 get it?
    options:
      granted:
        label: Yes, nobody holds it
        why: With RLock it would. The fair script also asks who is at the head of the queue.
      refused:
        label: No
        why: The fair script also asks who is at the head of the queue.
  turned-away:
    text: |
      App 5 was refused a free lock. The script says yes only if the queue is empty or the caller is its head.

      App 5 named no wait, so it did not join the queue either.
  head-enters:
    text: |
      App 2 is in, and the rest have moved up. The handover took {{handover}}, and for most of it the lock lay idle while quicker apps waited.

      That is the price of fairness, along with two more keys and longer scripts.
  in-order:
    text: |
      App 2, App 3, App 4: the order in which their first requests reached Redis. Each unlock woke one waiter.

      So what are the deadlines for? Try the twist.
  head-died:
    text: |
      App 2 has crashed at the head of the queue, and App 1 is about to unlock. Apps 3 and 4 are alive and waiting.
    ask: When will App 3 get the lock?
    options:
      at-once:
        label: As soon as App 1 unlocks
        why: The list still names App 2. A closed connection removes nothing from it.
      never:
        label: "Never: App 2 stays at the head"
        why: With only the list, it would. The deadline is there to prevent that.
      lapses:
        label: When App 2's deadline passes
        why: Until then, the scripts cannot tell a dead waiter from a slow one.
  held-up:
    text: |
      The unlock message went to App 2's channel, and {{receivers}} subscribers heard it. The lock is free, two apps want it, and neither may have it.

      App 2's bar is running down, with nobody to renew it.
  skipped:
    text: |
      The next try dropped the lapsed head, and App 3 took the lock, which had been idle for {{idle}}.

      **Java can stall far longer.** Its waiters do not renew, so a place lasts past its expected turn: by the caller's `waitTime`, or with `lock()` by 5 minutes (`fairLockWaitTimeout`). Each dead waiter adds that again.
twists:
  waiter-dies: A waiter dies
answer: |
  The fair lock adds a list of waiters and a sorted set of their deadlines to RLock's hash. A free lock goes only to the head of the list, and an unlock wakes only the head. Each script first drops heads whose deadlines have passed, so a dead waiter stalls the rest until then: in Java, about 5 minutes by default.
notes: |
  - Ask why a list is not enough, before showing the twist.
  - Ask when fairness is worth it. It prevents starvation, and costs throughput: the lock waits for its slowest client.
  - The 5 s place, renewed every 1.7 s by the server's clock, is redisson-ts's. Java uses the client's clock and 5 minutes, though many articles say 5 s.
  - To remember: a list for the order, a sorted set for the dead, a channel for each waiter.
