title: Stop the whole cluster
story: |
  Nine nodes: three masters, each with two replicas. Every second, App 1 writes one key on each master. A node is suspected after 2 s of silence.

  A failover stops the cluster for a moment, and that does not count. It must stay down. How few crashes does that take?
goals:
  stays-down: No write may succeed from 20 s to the end, at 30 s.
hints:
  - A slot with no master stops the whole cluster, so wiping out one shard works. That takes three crashes, close together, before a spare replica moves in from another shard.
  - Replicas do not promote themselves. Who declares a master failed, and who votes?
  - Only masters vote, and it takes a majority of all three. Strike before the first failover is over.
solution: At 5 s, crash **A** and **B**.
explanation: |
  There are two ways to stop a cluster for good. Take every copy of one shard, and `cluster-require-full-coverage` stops the others too. Or take the majority of the masters at once, which here is cheaper.

  One master of three can neither declare the others failed nor elect their successors, so healthy replicas stand idle. **More replicas do not help against that; spreading the masters over failure zones does.**
