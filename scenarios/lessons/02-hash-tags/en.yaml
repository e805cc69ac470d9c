title: Keys that travel together
question: When can one command use two keys in a cluster?
steps:
  neighbours:
    text: |
      App 1 has stored two users. `user:1001` is in slot `{{graceSlot}}` and `user:1002` in slot `{{alanSlot}}`.

      As it happens, both slots are **B**'s.
    ask: App 1 sends `MGET user:1001 user:1002` to B. What comes back?
    options:
      values:
        label: "Both values: B has both keys"
        why: B has both, and still refuses. The rule is one slot, not one node.
      crossslot:
        label: An error, and no value
        why: The rule is one slot, not one node.
      first:
        label: The first value, and nil for the second
        why: B checks the slots of all the keys before it reads any, and refuses the whole command.
  refused:
    text: |
      `CROSSSLOT`. Either slot may move to another node tomorrow, and a command that worked by luck would then break. So Redis refuses it today.

      The same goes for `MSET`, `RENAME`, a transaction, and the keys given to a script.
  tagged:
    text: |
      To keep keys together, give them a **hash tag**. When a key has braces, only what is inside them is hashed.

      So `{user:1001}:cart` hashes as `user:1001` does, to slot `{{slot}}`.
  together:
    text: |
      One slot, so the `MGET` works, whichever node comes to own that slot.

      Tag by user or by order, not by table. All keys with one tag sit on one node, and no resharding can part them.
  scattered:
    text: |
      A page now needs all five of these keys, and no one tag covers them.

      App 1 asks its client for them in one call, as with Redisson's `getBuckets().get(…)`.
    ask: How many `MGET` commands will the client send?
    options:
      per-node:
        label: Three, one for each node
        why: B's keys are in two slots, and one `MGET` for them all would get `CROSSSLOT`.
      per-key:
        label: Five, one for each key
        why: The two keys in slot `{{graceSlot}}` can share a command.
      per-slot:
        label: Four, one for each slot
        why: A slot is the largest group that a node will accept.
  split:
    text: |
      {{commands}} commands in {{writes}} network writes: split by slot, pipelined by node, sent side by side, and put back in the order asked.

      It takes about one round trip, but it is not atomic. Another client can write between the parts, and one part can fail alone.
  middle:
    text: |
      A tag can be anywhere in the key. In `order{100}:info` and `order{100}:items` only `100` is hashed, so one `MSET` writes both, to slot `{{slot}}`.
    ask: A bug leaves the id empty. What happens to `MGET order{}:info order{}:items`?
    options:
      same:
        label: "It works: they share the empty tag"
        why: Empty braces are no tag, so each key is hashed whole.
      scattered:
        label: CROSSSLOT
        why: Empty braces are no tag, so each key is hashed whole.
      invalid:
        label: The key names are rejected
        why: Any bytes make a valid key. These are just hashed whole.
  empty:
    text: |
      Each key is hashed from end to end, braces and all, and they land in different slots.
  odd:
    text: |
      The exact rule: take the first `{`, and the first `}` after it. If anything lies between them, hash that. Otherwise hash the whole key.

      So a second pair never counts, even after an empty one, and braces do not nest.
  your-key:
    text: |
      `{{key}}` is in slot `{{slot}}`. An `MGET` of it with `order{100}:info` gives `{{reply}}`.

      Try `{100}`, `100` and `{ 100 }`.
twists:
  braces: "order{100}:info, and empty braces"
  any-key: Type your own key
answer: |
  All keys of a command, transaction or script must be in one slot, or the node answers `CROSSSLOT`; one node is not enough. A hash tag, the text in the first braces, puts keys in one slot. For other batches the client splits by slot and pipelines by node, which is not atomic.
belief: Keys that live on the same node can be used in one command.
notes: |
  - Before the first prediction, point out that both keys are on B, and take a vote.
  - Ask what goes wrong if every key is tagged `{app}`. One slot, and so one node, takes all the load.
  - Redisson names a lock's channel and queue with the lock's name in braces, for this reason.
  - Remember: the unit is the slot, never the node.
