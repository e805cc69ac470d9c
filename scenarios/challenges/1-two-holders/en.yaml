title: Two holders in one lock
story: |
  At 5 s App 1 takes `lock:stock`, which lives on master **B**, and works for 20 s. At 15 s App 2 asks for the same lock, and has to wait.

  The nodes write every change to disk, and replace a silent master in a few seconds. The clients do not WAIT for a replica.
goals:
  two-holders: Get App 1 and App 2 inside the lock at the same time.
hints:
  - App 2 gets in only if the master that it asks has never heard of App 1's lock. Who else could become that master?
  - Crashing **B** is not enough, since **B1** has its copy within a millisecond or two. Keep the copy from arriving.
  - One move must come before 5 s, on the link between **B** and **B1**. The other comes soon after 5 s.
solution: At 4 s, cut the link between **B** and **B1**. At 6 s, crash **B**.
explanation: |
  A master answers first and replicates afterwards. App 1 was told “yes” for a lock that its master's replica never got. The failover made that replica the master, and it told App 2 “yes” as well.

  No node misbehaved. **A lock in Redis is only as safe as its copy on the replica that is promoted.**
