title: Two nodes down
question: Three masters, three replicas. Can the cluster lose any two of them?
belief: With three masters and three replicas, a cluster survives any two failures.
steps:
  healthy:
    text: |
      Every slot has two copies. The key `user:1000` lives on **A**, and nothing in this lesson will happen to **A** or to its replica.

      We will kill two of the other nodes, in two different ways. The node timeout is 2 s.
  shard-dies:
    text: |
      First **B** and its replica **B1** die together, as when they share a machine. Four nodes are left, and two of the three masters.
    ask: A few seconds on, what does **A** answer to `GET user:1000`?
    options:
      survives:
        label: "The value: six nodes survive any two failures"
        why: Not these two. By default a node serves nothing unless every slot is served.
      refuses:
        label: An error, even for its own key
        why: By default a node serves nothing unless every slot is served.
      inherits:
        label: The value, and it takes over B's slots
        why: Slots never move to another shard by themselves. With some unserved, **A** refuses all keys.
  uncovered:
    text: |
      **A** answers `{{reply}}`.

      A node serves only if every slot is covered and it can reach most masters. The first test has failed: **B** is FAIL, with no replica to take its slots. Under the default `cluster-require-full-coverage yes`, that stops every shard. It happens briefly in an ordinary failover, too.
  recovered:
    text: |
      **B** and **B1** have restarted, and **A** answers `{{reply}}` again. Nobody had to repair anything.

      Their slots are covered, but hold only what the two had saved to disk.
  masters-die:
    text: |
      Now two masters, **B** and **C**, die at the same moment. This time each has a healthy replica, with all its data.
    ask: Which replicas are promoted?
    options:
      both:
        label: "Both: that is what they are for"
        why: A failover needs two of the three masters, and only **A** is left.
      in-turn:
        label: One, and then the other
        why: Even the first would need two of the three masters, and only **A** is left.
      neither:
        label: Neither
        why: A failover needs two of the three masters, and only **A** is left.
  no-verdict:
    text: |
      Everyone suspects **B**, but only masters' reports count, and there is one. **B** stays PFAIL and never becomes FAIL, so **B1** does not even stand. The same goes for **C**.

      For all **A** knows, it is the one that has been cut off.
  stuck:
    text: |
      {{waited}} on, **A** answers `{{reply}}`. The slots count as covered, since nobody is FAIL. It is the second test that fails: no majority.

      That lasts until a master returns, or you step in. Had the two died one failover apart, the cluster would have survived.
  shard-dies-again:
    text: |
      The same faults, with `cluster-require-full-coverage no` on every node. First **B** and **B1** die.
  partly-up:
    text: |
      The coverage test no longer counts. **A** answers `{{ownKey}}` for its own key.

      For one of **B**'s it says `{{deadKey}}`, which sends the client to a dead address. Two thirds of the slots work: good for a cache.
  masters-die-again:
    text: |
      The shard came back. Now the masters **B** and **C** die together.
    ask: A few seconds on, does **A** still serve its own keys?
    options:
      serves:
        label: Yes, full coverage is off
        why: That setting turns off only the first test. The majority is always required.
      refuses:
        label: "No"
        why: That setting turns off only the first test. The majority is always required.
  still-down:
    text: |
      `{{reply}}`. A master in a minority may already have been replaced, so no setting lets it take writes.

      `cluster-allow-reads-when-down yes` would allow reads, which may be stale.
  taken-over:
    text: |
      **B** and **C** are dead, and you send **B1** `CLUSTER FAILOVER TAKEOVER`. `FORCE` would not do, since it still needs votes.

      **B1** asks nobody. It gives itself `configEpoch` {{epoch}}, and claims the slots.
    ask: What about **C1**?
    options:
      elected:
        label: It is now elected, with no more help
        why: "**A** and **B1** are two masters of three."
      by-hand:
        label: It needs a TAKEOVER too
        why: "**B1** is a master now, so with **A** there is a majority again."
  majority-again:
    text: |
      **A** and **B1** declared **C** FAIL and elected **C1**. **A** answers `{{reply}}`.

      Use TAKEOVER only when you know that the masters are dead. If they were just cut off, you now have two clusters taking writes.
twists:
  partial-coverage: Full coverage off
  takeover: CLUSTER FAILOVER TAKEOVER
answer: |
  A node answers CLUSTERDOWN if any slot has no working master, or if it cannot reach a majority of the masters. So three masters and three replicas survive any one failure, but not a master with its replica, nor two masters at once. `cluster-require-full-coverage no` lifts only the first rule; for the second there is `CLUSTER FAILOVER TAKEOVER`.
notes: |
  - Ask the room to count: of the 15 pairs of nodes, which stop the cluster? Six: three shards, and three pairs of masters.
  - Then ask how to place six nodes on three machines. After a failover, one machine may hold two masters.
  - Simplified: the node timeout is 2 s, where the default is 15 s.
  - To remember: replicas add copies, not votes.
