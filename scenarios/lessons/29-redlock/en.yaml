title: "RedLock: three out of five"
question: Does a majority of Redis masters make a lock safe?
steps:
  five-masters:
    text: |
      A failover can lose a lock, so **RedLock** does without replicas. The client asks five masters for the same key, here with a 10 s lease, and holds the lock if a majority grants it.

      App 1 cannot reach **N4** or **N5**, though the other masters can.
    ask: App 1 locks N1, N2 and N3. How do N4 and N5 learn of it?
    options:
      told:
        label: The majority passes it on
        why: A consensus system would. These masters are independent, and exchange no message at all.
      never:
        label: They never do
        why: The masters are independent, and exchange no message at all.
  majority:
    text: |
      {{grants}} grants in {{took}}: App 1 is in. The time spent asking comes off the lease, and so does a margin for clock drift.

      Only the client counts the votes. The idea is that any two majorities share a master, which says yes only once.
  minority:
    text: |
      App 2 tries. **N4** and **N5** say yes, and the other three say no.

      Two is no majority, so it gives both back at once. Keeping them would only block others.
  one-down:
    text: |
      **N3** crashes, and stays down. App 1's key is now on only two running masters.
    ask: App 2 tries again. What happens?
    options:
      gets-in:
        label: It gets in, as App 1 has lost its majority
        why: App 2 needs three grants of its own, and a dead node gives none.
      stays-out:
        label: It stays out
        why: It can get N4 and N5, and a dead node gives no third vote.
      takes-over:
        label: Another node takes over N3's vote
        why: There is no failover here, by design. N3's vote is simply missing, and App 2 stays out.
  still-out:
    text: |
      App 2 has two votes again. The majority is of all five, not of those that are up.

      **N3**'s copy of the key is lost, as the timeline says. In lesson 27 that meant two holders; here there is still one.
  expired:
    text: |
      App 1 died without unlocking. Each master expired the key **by its own clock**, and App 2 now has a majority, with **N3** still down.

      All this rests on two assumptions: no key expires early, and no master forgets. The twists break each.
  choosing:
    text: |
      So which lock? If a second holder only wastes work, one Redis lock will do.

      If it corrupts data, use **ZooKeeper** or **etcd**. They commit each grant to a majority's disks by consensus, and number it (zxid, revision). A holder can still pause, so have the store check that number. RedLock gives none.
  jumped:
    text: |
      App 1 holds **N1**, **N2** and **N3**. This time nothing crashes: **N3**'s clock is stepped {{jump}} ahead, as by NTP or an operator.

      Redis expires keys by the wall clock, so the 10 s lease ended there after {{lived}}.
    ask: App 2 tries again. What happens?
    options:
      consistent:
        label: "It is refused: RedLock is strongly consistent"
        why: The masters agree on nothing. Each answers alone, and three now have no key.
      warned:
        label: App 1 is told, and leaves first
        why: Nothing tells it. By its own clock, App 1 has seconds left.
      both:
        label: It gets in, beside App 1
        why: N3, N4 and N5 have no key, and they are a majority.
  two-majorities:
    text: |
      Two holders, each with three votes of five. The majorities do overlap, at **N3**, but **N3** has said yes twice.

      App 1 still counts a key that is gone.
  clocks:
    text: |
      This is Martin Kleppmann's objection: RedLock is safe only while clocks and pauses are bounded. RedLock's author, antirez, replies that clocks can be run so that they never jump.

      Java Redisson has deprecated RedLock, in favour of RLock with the WAIT check, or the fenced lock.
  forgot:
    text: |
      The same crash of **N3**, but a supervisor has it running again in {{down}}. It had saved nothing, so App 1's key is not there.
    ask: App 2 tries again. What happens?
    options:
      both:
        label: It gets in, beside App 1
        why: N3 has forgotten its vote, and makes a majority with N4 and N5.
      consistent:
        label: "It is refused: RedLock is strongly consistent"
        why: A consensus node recovers its promises from disk. N3 has none, and nobody to ask.
  voted-twice:
    text: |
      Two holders. While **N3** stayed down the lock was safe; its quick return broke it.

      Either fsync every write (the AOF, with `appendfsync always`), or keep a crashed master away for longer than the longest lease: a **delayed restart**.
twists:
  clock-jump: A clock jumps
  empty-restart: A master restarts empty
belief: RedLock takes a majority, so it is strongly consistent, like ZooKeeper.
answer: |
  Only under assumptions. RedLock takes one key on a majority of independent masters within the lease, so it survives a minority's crash. But it is not consensus: a clock jump, an empty restart or a paused holder gives two holders, and it has no fencing token. For efficiency, one Redis lock is enough. For correctness, use ZooKeeper or etcd, with a token that the store checks.
notes: |
  - Ask the room: two majorities always share a node, so how can there be two holders?
  - The five are separate servers, not the masters of one cluster, where a key has a single home.
  - Simplified: each master holds an RLock hash, as in Redisson, where the original algorithm uses `SET NX PX`. This client asks all five at once. ZooKeeper and etcd are not simulated.
  - To remember: a majority is only as good as each voter's memory and clock.
