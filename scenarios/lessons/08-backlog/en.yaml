title: Offsets and the backlog ring
question: A replica was away for a few seconds. Must it copy everything again?
steps:
  offsets:
    text: |
      **M** sends its writes as one stream, and numbers every byte. An **offset** says how far a node has got: {{head}} so far.

      **M** also keeps the latest bytes in the **backlog**, one ring for all replicas. Here it is 256 kB, and about 20 kB are written a second.
  cut:
    text: |
      The link to **R2** fails at offset {{stuck}}. **M** goes on taking writes, and **R1** goes on receiving them.

      TCP would mend a short stall by itself. This one outlasts `repl-timeout`, set to 2 s here.
  dropped:
    text: |
      **M** has given up on the connection. **R2** stands still, the stretch that it lacks grows, and the backlog's ring is nearly full.
    ask: R2 is still away. What happens when the ring is full?
    options:
      grows:
        label: It grows until R2 is back
        why: M keeps nothing for a replica that is disconnected. New bytes replace the oldest.
      overwrites:
        label: New bytes replace the oldest
        why: The ring has a set size, and does not know who may come back.
      blocks:
        label: M stops taking writes
        why: The backlog never holds writers back. New bytes replace the oldest.
  healed:
    text: |
      After {{away}} the link is back. The ring has lost the start of the stream, and now begins at byte {{oldest}}. **R2** has everything up to {{stuck}}.
    ask: What will M send R2?
    options:
      snapshot:
        label: A snapshot, as bytes were overwritten
        why: R2 already had the bytes that were overwritten. All that it lacks is still in the ring.
      nothing:
        label: Only writes from now on
        why: Then R2 would differ from M for good. A replica never skips a byte.
      gap:
        label: Just the bytes that it lacks
        why: They are all still in the ring.
  continued:
    text: |
      **R2** sent `PSYNC <replid> {{wanted}}`, the id of the history that it follows and the first byte that it lacks. **M** checks two things: is that my history, and is that byte still in the ring?

      Both hold, so it answers `CONTINUE` and sends {{missed}} bytes: a **partial resync**.
  caught-up:
    text: |
      **R2** was back {{recovery}} after the link was, with no fork and no snapshot.

      A ring covers an outage of *size ÷ write rate*: here about 13 s. The default is 1 MB, which at 1 MB of writes a second is one second.
  long-outage:
    text: |
      The same 256 kB ring and the same 20 kB a second, but this time the link stays down for 17 s.
    ask: What will M send R2 when it is back?
    options:
      gap:
        label: The bytes that it lacks, as before
        why: The ring holds about 13 s of writes, so the first of those bytes are overwritten.
      what-is-left:
        label: As much as the ring still has
        why: Commands make sense only in order, with none missing. One lost byte rules the rest out.
      snapshot:
        label: A snapshot of everything
        why: 17 s of writes do not fit in a ring that holds 13.
  lapped:
    text: |
      **R2** asked for byte {{wanted}}, and the ring begins at {{oldest}}. The red stretch of its bar is overwritten, so the amber rest of what it lacks is of no use: **M** answers `FULLRESYNC`.
  reloaded:
    text: |
      **R2** is whole again and no write was lost. But it took {{recovery}}, a fork and the whole data set.

      `sync_partial_err` in `INFO stats` counts these refusals.
  small-ring:
    text: |
      The original 7 s outage, with `repl-backlog-size` cut to 64 kB. The writes still come at about 20 kB a second.
    ask: How will R2 catch up?
    options:
      snapshot:
        label: By a full sync
        why: 7 s is about 140 kB, twice what the ring holds.
      gap:
        label: By a partial resync, as before
        why: What counts is bytes, not seconds. 7 s is about 140 kB, twice what the ring holds.
  too-small:
    text: |
      **R2** asked for byte {{wanted}}, and the ring begins at {{oldest}}. The same outage now costs a snapshot.

      Size the backlog as *peak write rate × the longest outage to ride out*, and double it.
twists:
  longer-gap: A longer gap
  smaller-ring: A smaller ring
answer: |
  A returning replica needs no snapshot if the master's backlog still reaches back to it. The replica sends `PSYNC` with the replication id and the next offset that it needs. If the id matches and that byte is in the ring, the master answers `CONTINUE` and sends only the gap. Otherwise it is a full sync. Size `repl-backlog-size` by write rate times outage.
notes: |
  - Ask the room: at 5 MB of writes a second, what backlog rides out a minute's outage?
  - The backlog is one per master and serves replicas that come back. An output buffer is one per connected replica.
  - Simplified: `repl-timeout` is 2 s here and 60 s by default. Redis 7 keeps the ring as a list of blocks, so it holds a little more than its size.
  - To remember: offsets count bytes, and one missing byte means a full sync.
