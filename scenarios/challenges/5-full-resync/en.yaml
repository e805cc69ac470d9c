title: Force a full resync
story: |
  **R1** replicates **M**, whose backlog is set to 16 kB. A link that is silent for 2 s is dropped. Besides a trickle of visits, **M** runs two batch jobs: prices from 10 s, and reports from 24 s.

  You have only short network faults. The sync with which **R1** first joined does not count.
goals:
  full: Make M send R1 a whole new snapshot.
hints:
  - A replica that comes back asks to go on from its offset. **M** agrees if those bytes are still in its backlog.
  - What counts is how many bytes **R1** misses, and not for how long. Watch the backlog's ring on the stage as the run plays.
  - The reports write more than the backlog holds. The cut must cover them, and outlast the 2 s timeout.
solution: At 23 s, cut the link between **M** and **R1** for 5 s.
explanation: |
  While **R1** was away, **M** wrote more than its backlog holds, and the bytes that **R1** needed next were gone. Only a snapshot could help. The same outage at a quiet time ends in a partial resync.

  **Size `repl-backlog-size` as the peak write rate times the longest outage to be survived.** The average rate is no guide. Redis 7 trims the backlog in whole blocks, so one this small can hold about twice its size.
