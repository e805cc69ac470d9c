title: Lose a write without a crash
story: |
  App 1 counts orders on master **M**, one `INCR` a second. Three Sentinels watch **M**, and replace it if it is silent for 2 s.

  Every process must stay alive, with its memory intact. The run ends at 60 s.
goals:
  lost: Make Redis lose a write that it has acknowledged.
hints:
  - A healthy master throws its own data away when it is told to become a replica of another node.
  - The Sentinels must give **M** up while App 1 can still reach it. One partition can do both.
  - The writes are lost only when **M** comes back and is demoted. Let the partition end by itself, well before the run does.
solution: At 5 s, with faults set to last 20 s, partition **M** and App 1 together from the rest.
explanation: |
  The Sentinels replaced a master that was alive. It did not know, and went on acknowledging App 1's writes. When the network healed, it was made a replica and took the new master's data in place of its own.

  **Redis never merges two histories: the old master's is dropped.** `min-replicas-to-write` shortens the time in which it takes doomed writes, but not to zero.
