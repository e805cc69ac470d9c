title: A key finds its node
question: Three masters, one key. Who decides where it goes?
steps:
  first-key:
    text: |
      A cluster sorts keys into 16384 **slots**, and each master owns some. App 1 hashes `{{key}}` with CRC16, keeps the remainder by 16384, and gets slot `{{slot}}`.

      Its slot map gives that slot to **{{node}}**, so the command goes straight there. Nobody is asked.
    ask: Next comes `user:1001`. Which slot will it land in?
    options:
      blog:
        label: 568, as the blog posts say
        why: That figure is copied from post to post, but the sum gives `{{slot}}`.
      neighbour:
        label: The next slot up
        why: CRC16 scatters neighbours. One bit changed in the key, and the slot jumped to `{{slot}}`.
      elsewhere:
        label: Somewhere unrelated
        why: One bit changed in the key, and the slot jumped to `{{slot}}`, not the 568 that posts quote.
  crc16:
    text: |
      Here is the sum, bit by bit. Each bit of the key shifts a 16-bit register left. When the bit that falls out differs from the key's bit, the register is XORed with `0x1021`.

      Play it through, or drag the slider.
  arrives:
    text: |
      Slot `{{slot}}` is in **{{node}}**'s range, so `{{key}}` lives there, and **{{node}}** streams the write to its replica.

      A key's slot never changes. Only a slot's owner can.
  nodes-agree:
    text: |
      Every node does the same sum. **A** has never seen `user:1001`, yet asked with `CLUSTER KEYSLOT` it answers `{{answer}}`.
  why-16384:
    text: |
      CRC16 has 65536 values, so why only 16384 slots? Nodes keep sending each other heartbeats. This `PING` is {{pingBytes}} bytes, and 2048 of them are a bitmap of its shard's slots.

      With 65536 slots that bitmap would be 8192 bytes in every ping and pong. And 16384 is plenty for a cluster meant to stay under 1000 masters.
  your-key:
    text: |
      `{{key}}` hashes to slot `{{slot}}`, which belongs to **{{node}}**.

      Select the CRC16 box to see its bits. Try braces too: in `order{100}:info` only `100` is hashed.
twists:
  any-key: Type any key
answer: |
  The slot is CRC16 of the key, mod 16384. Each master owns some slots, and the client caches who owns which. 16384 keeps the slot bitmap in every heartbeat at 2 KB.
belief: The key user:1001 is in slot 568.
notes: |
  - Ask who has seen 568 quoted for `user:1001`, then check it with `CLUSTER KEYSLOT` on any real node.
  - Let the room call out keys for the twist. Similar names scatter.
  - This is not consistent hashing: there is no ring, only a fixed table of slots and their owners.
  - Remember: key to slot is arithmetic and never changes; slot to node is a table and does.
