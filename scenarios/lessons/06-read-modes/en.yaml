title: Reading from replicas
question: You have just written a value. Will you read it back?
steps:
  write:
    text: |
      App 1 sets `price` to 10. A write always goes to the master, **M**, which answers at once and streams it to **R1** and **R2** without waiting for them.

      Reads have a choice. App 1 has `readMode: SLAVE`, the default of the Java client Redisson. *Slave* is the old word for replica.
  turns:
    text: |
      The read mode says which nodes may serve a read: here, only replicas. The **load balancer** picks one of them. The default is round robin, so they take turns.

      **M** is spared the work, and both answers are right.
  lagging:
    text: |
      Now **R2** falls behind: the stream takes {{lag}} to reach it.

      App 1 has just set `price` to 20, and **M** has said `OK`.
    ask: App 1 reads `price` six times in a row. What does it see?
    options:
      own-write:
        label: "Always 20: it wrote that itself"
        why: The client does not track what it wrote. Each read goes to whichever replica is next.
      waits:
        label: Always 20, but R2 answers late
        why: R2 does not know that it is behind. It answers at once with what it has.
      flips:
        label: 20 and 10 by turns
        why: Each replica answers at once with what it has.
  stale:
    text: |
      {{stale}} of {{reads}} reads were **stale**, with no error to say so. App 1 missed its own write, and even saw the price go back from 20 to 10.

      A cluster's replicas do the same, once the client has sent them `READONLY`.
  caught-up:
    text: |
      The write reached **R2** after {{caughtUp}}, and the answers agree again. That is all that "eventually consistent" promises.
    ask: You want each read to go to a random replica. What do you set in Redisson?
    options:
      slave-random:
        label: "readMode: SLAVE_RANDOM"
        why: Posts list it, but it does not exist. Keep `SLAVE`, and change the balancer.
      balancer:
        label: "readMode: SLAVE, and another balancer"
        why: The mode says who may serve, and the balancer picks among them.
      master-slave:
        label: "readMode: MASTER_SLAVE"
        why: That adds the master to the candidates. They still take turns.
  refused:
    text: |
      App 3 copies `readMode: SLAVE_RANDOM` from a post, and never connects. Its client refuses the option:

      `{{refusal}}`

      Java's `ReadMode` enum has the same three values.
  random:
    text: |
      App 2 has `readMode: SLAVE` and the random balancer, Java's `RandomLoadBalancer`. **R1** served {{onR1}} of its reads and **R2** {{onR2}}; another seed gives another split.

      There is also a weighted round robin. None of these looks at how far behind a replica is.
  master-set:
    text: |
      App 1 now has `readMode: MASTER`. **R2** lags by {{lag}} as before, and `price` has just become 20.
    ask: How many of the next six reads are stale?
    options:
      none:
        label: None
        why: The node that took the write serves the reads.
      some:
        label: Some, as R2 is still behind
        why: R2 is behind, but nobody asks it.
  master-read:
    text: |
      {{stale}} of {{reads}} were stale. But **M** does all the work, and the replicas only stand by.

      Use this for a read that decides a write, such as stock or a balance. A failover can still lose a write that you have read.
  weighted-set:
    text: |
      Still `readMode: SLAVE`, but with weights: 5 for **R1**, and 1 for the lagging **R2**. `price` has just become 20.
    ask: How many of the next six reads are stale?
    options:
      none:
        label: None
        why: A low weight gives R2 fewer turns, but still some.
      one:
        label: One
        why: R2 gets one turn in six.
      three:
        label: Three, as before
        why: The turns are no longer equal. R2 gets one in six.
  weighted-read:
    text: |
      Stale reads: {{stale}} of {{reads}}. Weights suit replicas of different sizes. They make a stale read rarer, and so harder to reproduce, but do not prevent it.
  mixed-set:
    text: |
      App 1 now has `readMode: MASTER_SLAVE`. **R2** lags by {{lag}} as before, and `price` has just become 20.
    ask: How many of the next six reads are stale?
    options:
      none:
        label: "None: the master is tried first"
        why: The master has no priority. It is one more candidate for the balancer.
      three:
        label: Three, as before
        why: Three nodes now take turns, so R2 gets two of the six.
      two:
        label: Two
        why: Three nodes take turns, and one of them is behind.
  mixed-read:
    text: |
      Stale reads: {{stale}} of {{reads}}. `MASTER_SLAVE` spreads the load widest, and promises no more than `SLAVE` does.
twists:
  master: MASTER
  slave: SLAVE, with weights
  master-slave: MASTER_SLAVE
answer: |
  Redisson has three read modes: `SLAVE` (Java's default), `MASTER` and `MASTER_SLAVE`. A separate balancer picks among the allowed nodes: round robin, random or weighted. Replication is asynchronous, so a replica may return an old value, even to the client that wrote the new one. Read from the master when that matters.
belief: Redisson has a read mode called SLAVE_RANDOM.
notes: |
  - Ask who has seen "I saved it, refreshed, and the old value came back".
  - The lag is made large so that it can be seen. A healthy replica is usually about a millisecond behind, but nothing bounds it.
  - Java Redisson defaults to `SLAVE`; redisson-ts defaults to `MASTER`, and this lesson sets the mode itself.
  - Remember: the mode says who may answer, the balancer says who does, and neither knows the lag.
