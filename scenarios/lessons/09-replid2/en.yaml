title: Resync after a promotion
question: After a failover, must every node copy the new master from scratch?
steps:
  one-history:
    text: |
      An offset means something only within one history of writes, and the **replid** names that history. The same replid and offset mean the same data.

      All three nodes have **M**'s replid. **R1** has kept up, to offset {{newOffset}}; **R2** has lost its link, and stopped at {{behind}}.
  promoted:
    text: |
      **M** is cut off from its replicas, so an operator promotes **R1** with `REPLICAOF NO ONE`, as an automatic failover would.

      **M** may still be alive and writing. If both wrote under one replid, one offset could stand for two different things.
  branched:
    text: |
      So **R1** took a new replid, and its writes since are on a new line. The offset carried on, to {{newOffset}}. Compare the ids on the cards of **R1** and **R2**.
    ask: R2 is now pointed at R1, and sends PSYNC with the old replid. What does it get?
    options:
      full:
        label: A full sync, as the replid differs
        why: So it was before Redis 4.0. Now R1 remembers the old id as replid2.
      partial:
        label: Just the bytes that it lacks
        why: R1 remembers the old id as replid2, and kept a backlog while it was a replica.
      refuses:
        label: An error, as it belongs to M
        why: A replica belongs to nobody. R1 knows the old id as its replid2, and carries on from there.
  sibling:
    text: |
      **R1** accepts **replid2** up to the offset where it branched (`second_repl_offset`). **R2** stood before that, so it had no byte that **R1** lacks.

      It was sent {{sent}} bytes, the end of the old line and all of the new, and took the new replid.
  old-master:
    text: |
      The network heals. **M** wrote nothing while it was away, and is still at {{oldOffset}}. It is about to be made a replica of **R1**.
    ask: How does the old master catch up?
    options:
      partial:
        label: By a partial resync too
        why: It offers its own replid and offset, and those are exactly where R1 branched.
      full:
        label: By a full sync, as it was a master
        why: Its former role does not matter. Its replid and offset are exactly where R1 branched.
  rejoined:
    text: |
      **M** continued from {{fork}} with {{sent}} bytes. A whole failover, and not one snapshot.

      That needs an old master whose stream stopped at the branch, as in a planned switch. One write more, even its routine PING to replicas, changes the story: see the twist.
  diverged:
    text: |
      The same failover, but App 1, on **M**'s side, sent `SET coupon:7 used`, and was told OK. Only M has that write.

      **M** is at {{oldOffset}} and **R1** at {{newOffset}}.
    ask: M is made a replica of R1. What happens?
    options:
      partial:
        label: A partial resync, as M's offset is lower
        why: Past the branch, equal offsets are different bytes. replid2 is good only up to there.
      merge:
        label: R1 takes M's write, and M takes R1's
        why: Replication goes one way, and never merges. M must start over.
      full:
        label: A full sync
        why: M has bytes past the branch, which R1's history never had.
  past-the-fork:
    text: |
      **R1** knows the replid, but **M**'s offset lies beyond the branch. Redis cannot undo commands, so the only way onto the new line is a snapshot.
  discarded:
    text: |
      **M** dropped its data and loaded **R1**'s. `GET coupon:7` now gives `{{read}}`: an acknowledged write is gone, and App 1 was never told.

      This is how a split brain ends. Lessons 14 and 17 count the cost.
twists:
  wrote-on: The old master wrote on
answer: |
  Since Redis 4.0 (PSYNC2), a failover need not mean a full sync. A promoted replica takes a new replid, and keeps the old one as `replid2` with the offset at which it branched. A node on the old history at or before that offset, and within the backlog, resyncs partially. One that went past it needs a full sync, and loses what it wrote there.
notes: |
  - Ask the room: why can the promoted replica not simply keep the old replid?
  - `INFO replication` shows `master_replid`, `master_replid2` and `second_repl_offset`, which is the branch point plus one.
  - Simplified: the failover is by hand, and the master's PING to its replicas, every 10 s by default, is put off. The figure shows 6 of an id's 40 digits.
  - To remember: it is like Git. A node can fast-forward or be reset, and never merges.
