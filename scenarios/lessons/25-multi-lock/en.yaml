title: Several locks at once
question: A checkout needs three locks. What if it can get only two?
steps:
  asking:
    text: |
      App 1 needs `lock:account` (**A**), `lock:order` (**B**) and `lock:points` (**C**), which App 2 holds.
    ask: How does a MultiLock ask for them?
    options:
      script:
        label: In one atomic Lua script
        why: A script runs on one node, and its keys must share a slot.
      transaction:
        label: In one MULTI … EXEC
        why: A transaction cannot span slots either. Nothing in a cluster is atomic across shards.
      one-by-one:
        label: One after another
        why: Nothing in a cluster is atomic across shards.
  two-taken:
    text: |
      First **A**, then **B**: two ordinary RLock scripts. A MultiLock has no key of its own. It is a loop in the client, and no node knows that these locks belong together.
  third-busy:
    text: |
      **C** has refused. App 1 holds two locks, and cannot have the third for as long as App 2 works.
    ask: What does a MultiLock do when one of its locks is refused?
    options:
      keeps:
        label: Keeps the two, however long it takes
        why: Holding some while waiting for others without limit is how deadlocks are made.
      gives-back:
        label: Unlocks the two, and starts again
        why: It is all or none.
      majority:
        label: Goes ahead, with two of three
        why: That is RedLock, whose members are copies of one lock. These guard three different things.
  given-back:
    text: |
      App 1 gave {{givenBack}} locks back, and waits for `lock:points` with empty hands.

      redisson-ts does so at once. Java first keeps them while it waits: for its `waitTime`, or with `lock()` for a round of 1.5 s per lock. Then it too gives them back.
  bystander:
    text: |
      App 3 needs only `lock:order`, and gets it without waiting. Had App 1 kept its two, App 3 would be stuck behind a task that is doing no work.
  all-three:
    text: |
      App 2 unlocked, and {{handover}} later App 1 had all three. Only now does its `lock()` return.

      Each of the three is still a lock of its own, with its own TTL and renewal. If any one is lost, the whole is no longer safe.
  one-each:
    text: |
      No MultiLock this time, just nested `lock()` calls. App 1 has `lock:account` and waits for `lock:order`. App 2 has `lock:order`, and is about to ask for `lock:account`.
    ask: Both locks have the default TTL of {{ttl}}. When will one of them go on?
    options:
      ttl:
        label: When the first TTL runs out
        why: With a fixed lease, yes. Here both processes are alive, so both watchdogs keep renewing.
      detected:
        label: When Redis detects the deadlock
        why: A database would pick a victim. Redis sees two unrelated keys, on two nodes.
      never:
        label: Never
        why: Both processes are alive, so both watchdogs keep renewing.
  deadlocked:
    text: |
      A minute and {{renewals}} renewals later, the red arrows still form a cycle. App 3 is stuck behind it too. The TTL guards against a dead holder, and these are alive.

      Lock in one fixed order everywhere, or use a `waitTime` and give back what you hold.
  both-ask:
    text: |
      App 1 wants `lock:account`, then `lock:order`, and App 2 the reverse. This time each hands its pair to a MultiLock, at the same moment.
    ask: Do they deadlock?
    options:
      stuck:
        label: Yes, each gets one and waits for the other
        why: That needs a task that keeps one lock and waits without limit. A MultiLock never does.
      in-turn:
        label: No, they take turns
        why: A MultiLock never keeps one lock while it waits without limit for another.
  one-has-both:
    text: |
      One app has both. redisson-ts sorts the locks by name, so both began with `lock:account`.

      The loser holds nothing while it waits, and no cycle can form.
  then-the-other:
    text: |
      The first has finished, and the second has both.

      Java takes the locks in the order given, so the two can block each other until a round times out, then give back and try again, perhaps many times. So in Java, sort the locks yourself.
twists:
  opposite-orders: Opposite orders, without MultiLock
  opposite-multi-locks: Opposite orders, with MultiLock
answer: |
  A MultiLock is a loop in the client over ordinary locks, so they may be on any shards. It is not atomic: it takes them one by one, and if one fails it unlocks the rest and tries again. Nested locks in opposite orders deadlock for good, because the watchdog keeps both alive.
notes: |
  - Recall the four conditions for a deadlock, and ask which one giving back breaks (hold and wait), and which one sorting breaks (circular wait).
  - Ask what a hash tag would change: one script could take all three, and all three would load one shard.
  - redisson-ts sorts the members and never waits while it holds one. Java keeps the given order, and waits for a bounded time.
  - To remember: MultiLock needs all of several locks. RedLock needs a majority of copies of one.
