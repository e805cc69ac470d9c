title: Two holders, with WAIT on
story: |
  The team has read the post-mortem. Now a lock counts as taken only once WAIT says that a replica has it, and each master has two replicas.

  As before, App 1 takes `lock:stock` on **B** at 5 s and works for 20 s, and App 2 asks at 15 s.
goals:
  two-holders: Get App 1 and App 2 inside the lock at the same time.
hints:
  - How many of **B**'s two replicas must confirm the lock before the client is satisfied? Cut one off and look.
  - One is enough, though App 1 first waits a second for the other. So a replica can lack a lock that WAIT has passed.
  - The replica with the most data stands for election first. Make sure that the one without the lock has no rival.
solution: At 4 s, cut the link between **B** and **B2**. At 7 s, when App 1 is inside, crash both **B** and **B1**.
explanation: |
  WAIT reports how many replicas have a write. It has no say in which replica is promoted. The client was content with the copies that it got, and the failover chose a node that had none.

  **WAIT makes the loss take more bad luck; it does not rule it out.** Nor does it help a holder that is paused past its lease. For that, the resource must check a fencing token.
