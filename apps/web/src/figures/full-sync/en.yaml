title: A full sync
about: "A snapshot on its way to a replica, and the writes buffered behind it against their limit. Option: `replica`"
empty: No node has a replica yet.
phase: { asking: 1. PSYNC, snapshot: 2. Snapshot, loaded: 3. Load, streaming: 4. Stream }
wire:
  asking: waiting for a snapshot
  snapshot: the data at offset {{offset}}
  loaded: the data at offset {{offset}}
  streaming: each write, as it happens
dropped: connection closed
attempt: attempt {{attempt}}
offset: offset {{offset}}
buffer: "{{master}}'s output buffer for {{replica}}: writes since the snapshot"
used: "{{kb}} kB"
overflowed: "{{kb}} kB: over the limit, thrown away"
limit: hard limit {{kb}} kB
