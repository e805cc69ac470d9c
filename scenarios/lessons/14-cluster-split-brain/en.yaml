title: Split-brain in a cluster
question: A master is cut off together with its client. How many acknowledged writes does that cost?
steps:
  rift:
    text: |
      App 1 sends `INCR likes` to **B** once a second. The network has just split, with those two on one side and everyone else on the other.

      The node timeout is the default, 15 s.
    ask: What does **B** do with App 1's writes?
    options:
      refuses:
        label: Refuses them, as it cannot replicate
        why: Replication is asynchronous. **B** answers first, and does not yet know that anything is wrong.
      for-a-while:
        label: Accepts them for 15 s or so, then stops
        why: It answers before it replicates, and it takes a node timeout to learn that it is alone.
      for-ever:
        label: Accepts them for as long as the split lasts
        why: It accepts them now, but a cluster's master stops once it misses the majority for a node timeout.
  at-risk:
    text: |
      Each tile is a write, with the count that App 1 was given. The {{accepted}} since the split exist on **B** alone.

      App 1 cannot tell: those replies look like all the others.
  fenced:
    text: |
      {{writable}} after the split, **B** suspects both other masters, and sees that it is in a minority. From now on it answers CLUSTERDOWN.

      That is longer than the timeout, since each clock starts only at the next ping. It has accepted {{accepted}} writes meanwhile.
  other-side:
    text: |
      To the majority, it was **B** that went silent. They elected **B1**, {{replaced}} after the split.

      App 2 has found it, and counts on from the last value that was replicated: it gets {{newCount}}, a number that App 1 was given too.
  two-histories:
    text: |
      The network heals. One key has two histories: **B** says {{oldCount}}, and **B1** says {{newCount}}. Every numbered write was acknowledged.
    ask: What will `likes` be?
    options:
      merged:
        label: Both sides' increments, added up
        why: Redis never merges histories. The higher epoch keeps the slots, and its data.
      longer:
        label: B's, which has more writes
        why: The amount of data plays no part. The higher epoch keeps the slots, and its data.
      newer:
        label: B1's, which has the higher epoch
        why: The higher epoch keeps the slots, and its data.
  lost:
    text: |
      **B** became **B1**'s replica, threw its own data away and loaded **B1**'s. The count is {{newCount}}.

      **{{lost}} acknowledged writes are lost**, and no client is told. The loss is the write rate times the time that **B** stayed writable.
  rift-again:
    text: |
      The same split and the same write each second, with `cluster-node-timeout` cut to 2 s.
    ask: How many acknowledged writes are lost?
    options:
      none:
        label: None
        why: However short the timeout, **B** says yes until it runs out.
      a-few:
        label: Two or three
        why: "**B** says yes until the timeout runs out."
      as-many:
        label: As many as before
        why: The timeout also decides how soon **B** stops itself.
  fewer-lost:
    text: |
      **B** stopped after {{writable}}, so {{lost}} writes are lost. The rest were refused, which App 1 can see and retry.

      The price is a failover at every stall of a few seconds. For a write that matters, follow it with `WAIT`: here it would have answered 0, as no replica had the write.
  heals-early:
    text: |
      The timeout is 15 s again, but this split has healed after only 8 s. So far, **B** alone has the last {{accepted}} writes.
    ask: What becomes of them?
    options:
      kept:
        label: They all survive
        why: Nobody replaced **B**, so its history is the only one.
      lost:
        label: They are lost, as before
        why: It is the failover that loses writes, not the split. Nobody replaced **B**.
  all-kept:
    text: |
      The replication stream has caught up, and **B1** has them all. A 2 s timeout would have turned this same split into a failover, and a loss.

      A shorter timeout makes each loss smaller, and losses more frequent.
twists:
  short-timeout: A shorter timeout
  short-split: A shorter split
answer: |
  Replication is asynchronous, so a master in a minority goes on acknowledging writes until it notices: somewhat longer than `cluster-node-timeout`. If the majority promotes its replica, the higher epoch wins at the healing, and all those writes are discarded. A shorter timeout narrows that window, but cannot close it.
notes: |
  - Have the room work it out first: at 1,000 writes a second and the default timeout, how many are lost? Real Redis 7.0 stayed writable for 17 to 22 s over 20 trials.
  - The old master can stop later than the new one is elected. In 9 of those 20 trials both were writable at once.
  - Simplified: a full sync starts at once here, where Redis waits 5 s by default.
  - To remember: OK means that one node has the write in memory, and no more.
