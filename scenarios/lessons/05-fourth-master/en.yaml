title: A fourth master
question: You add a node to a busy cluster. Which keys move, and who moves them?
steps:
  stranger:
    text: |
      App 1 is reading and writing 48 keys on three masters, and will not stop for any of this.

      **D** has just started. It knows no other node, and none knows it. Seeing no slot served, it reports "cluster down"; the others are fine.
  meet:
    text: |
      An operator tells **D** to `CLUSTER MEET` one member, **A**. They shake hands on the cluster bus, the nodes' own port, and **A** adds **D** to its table.

      Nobody tells **B** or **C**.
  known:
    text: |
      They hear of it by gossip: every heartbeat carries news of a few other nodes. {{spread}} after the `MEET`, all three know **D**.
    ask: D is now a master of the cluster. Left alone, what does it get?
    options:
      rebalances:
        label: A fair share of the keys, gradually
        why: Redis Cluster never rebalances by itself. Someone must move the slots.
      new-keys:
        label: New keys, while old ones stay put
        why: New or old, a key goes to its slot's owner, and D owns no slot.
      nothing:
        label: Nothing at all
        why: Keys follow slots, and D owns none until someone moves them.
  idle:
    text: |
      {{requests}} requests so far, and **D** has no slot and no key. Each key is a tile in the lesson's close-up.

      So the operator evens out the slots among all four, as `redis-cli --cluster rebalance` does when told to use empty masters.
    ask: How many of the 48 keys will change node?
    options:
      quarter:
        label: About a quarter
        why: A key's slot never changes, so only the keys in D's new slots move.
      most:
        label: About three quarters
        why: That is the cost of hash mod N. Here the divisor stays 16384, whatever the number of nodes.
      all:
        label: "All: every key is hashed again"
        why: No key gets a new slot. Only some slots get a new owner.
  moving:
    text: |
      Slot by slot, as in lesson 4. Slot `{{slot}}` has just gone from **{{from}}** to **D**, with its key.

      Traffic goes on. A request for a key that has left gets **ASK** or **MOVED**, and costs one more round trip.
  balanced:
    text: |
      {{moved}} of 48 keys moved, all to **D** and none among the others. Of {{requests}} requests, none failed or missed its key.

      To keep the run short, the empty slots were handed over in one go. The real tool moves each in turn.
  by-three:
    text: |
      The same 48 keys with no cluster. The client picks a node itself, by CRC16 of the key **mod 3**.

      To bring in **N4**, it switches to **mod 4**.
    ask: How many keys will now be looked for on a different node?
    options:
      quarter:
        label: About a quarter, N4's share
        why: N4 takes a quarter, but the old nodes also swap keys among themselves.
      third:
        label: About a third
        why: A key stays only if its hash gives the same remainder by 3 and by 4. That is 3 values in 12.
      most:
        label: About three quarters
        why: A key stays only if its hash gives the same remainder by 3 and by 4. That is 3 values in 12.
  by-four:
    text: |
      {{refilled}} of 48 keys were not where the client now looked, and had to be written again. For a cache, those misses all hit the database at once.

      It gets worse with size: from N nodes to N + 1, only one key in N + 1 stays. With slots, only that many move.
twists:
  mod-n: Compare with hash mod N
answer: |
  `CLUSTER MEET` introduces the node to one member, and gossip tells the rest. It has no slots until an operator moves some to it, online, with `ASK` and `MOVED` steering the clients. Keys map to 16384 fixed slots, so going from three masters to four moves a quarter of them, where hash mod N moves three quarters.
notes: |
  - Ask for the share that moves from 9 nodes to 10: a tenth with slots, nine tenths with mod N.
  - Consistent hashing also moves only the new node's share. Slots add a table, so an operator can choose which.
  - The slots that hold keys migrate in full; the empty ones are claimed at once. Never do that to a slot with keys.
  - Remember: joining gives a node nothing. Moving slots is a separate step, and it balances slots, not load.
