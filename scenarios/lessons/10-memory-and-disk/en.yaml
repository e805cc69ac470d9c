title: Memory, disk and a restart
question: With a replica, does the master need a disk at all?
steps:
  two-copies:
    text: |
      Redis serves from memory, and has two ways onto disk: **RDB**, a snapshot now and then, and **AOF**, a log of every write.

      For speed, **M** has both turned off. After all, every order is on **R1** too.
  snapshot:
    text: |
      To be safe, **R1** ran `BGSAVE`. Its `dump.rdb` holds the {{saved}} orders of that moment. A fourth has come since, and is in the memory of both nodes.
  power-cut:
    text: |
      **M**'s machine loses power, and its memory with it. **R1** has every order.

      The machine reboots at once, and a supervisor such as systemd starts Redis again, before anyone fails over.
    ask: What will M hold when it starts?
    options:
      empty:
        label: Nothing
        why: A node starts from its own disk, and M's has no file.
      fetches:
        label: The orders, fetched from R1
        why: Data never flows from a replica to its master. A node starts from its own disk.
  restarted:
    text: |
      After {{down}}, **M** is back with {{loaded}} keys and a new replid, and is still the master. **R1** is about to reconnect.
    ask: What becomes of the orders?
    options:
      backup:
        label: They are safe, as a replica is a backup
        why: A backup keeps the past. A replica copies the present, even an empty one.
      keeps:
        label: R1 wipes its memory, but dump.rdb survives
        why: A replica saves the snapshot that it is sent as dump.rdb, over the old file.
      wiped:
        label: R1 loses them, from memory and disk
        why: An unknown replid means a full sync, and that replaces everything.
  wiped:
    text: |
      **M** did not know **R1**'s replid, so it sent a full sync of nothing. {{grace}} after the restart, **R1**'s memory is empty, and the empty snapshot has replaced its `dump.rdb`.
  moral:
    text: |
      {{lost}} acknowledged orders are lost, and the replica reports a healthy link. A mistaken `FLUSHALL` would have reached it faster still.

      Give the master persistence, or never restart it automatically. And copy snapshots to another machine: that is the backup.
  old-snapshot:
    text: |
      The same power cut, but **M** took a snapshot after the second order. **R1** has all four in memory.
    ask: Once M is back and R1 has reconnected, how many orders does R1 hold?
    options:
      four:
        label: Four
        why: Being ahead of its master does not protect a replica. It is given a full sync.
      two:
        label: Two
        why: M goes back to its snapshot, and takes R1 with it.
      none:
        label: None
        why: This time M has a file to load, with the first two orders.
  rolled-back:
    text: |
      **M** loaded {{loaded}} orders, and rolled **R1** back to match: {{lost}} are lost.

      An RDB is compact and quick to load, but loses all since the last save. By default that is up to a minute under heavy writing, and an hour under light.
  logged:
    text: |
      Now **M** has `appendonly yes`. Each write goes to the AOF before its reply, but only into the operating system's cache. With `appendfsync everysec`, an **fsync** forces it onto the disk once a second.
    ask: The power fails right now. How many orders will M come back with?
    options:
      four:
        label: Four, as all were acknowledged
        why: True if only the process dies. A power cut takes the operating system's cache too.
      three:
        label: Three
        why: The fourth was written but not yet fsynced.
  replayed:
    text: |
      **M** replayed its log, and has {{loaded}} orders. The last one never reached the disk.

      For the moment **R1** still has it.
  last-second:
    text: |
      Then the full sync took it from **R1** as well. Orders lost: {{lost}}.

      `everysec` risks about the last second, at little cost in speed. It is the usual choice.
  on-disk:
    text: |
      With `appendfsync always`, **M** fsyncs before it replies. At the power cut all four orders are on its disk.
    ask: M will come back with exactly the data that R1 has. How will R1 resync?
    options:
      partial:
        label: Partially, as nothing differs
        why: Nodes compare replids and offsets, never data. Loading an AOF restores neither.
      full:
        label: By a full sync
        why: Loading an AOF restores no replid, so M cannot tell that R1 shares its history.
  nothing-lost:
    text: |
      A full sync again, but of all {{loaded}} orders. Orders lost: {{lost}}.

      The price is that every write waits for the disk. And it is still no backup: a mistaken `DEL` is logged just as faithfully.
twists:
  rdb: Turn snapshots on
  aof: Turn the AOF on
  always: Fsync every write
belief: With a replica you already have a backup, so the master can run without persistence.
answer: |
  The master still needs its disk. A replica mirrors its master, so a master that restarts empty wipes it. RDB loses all since the last snapshot; AOF loses about a second with `everysec`, and nothing with `always`. Turn persistence on or automatic restarts off, and keep backups on another machine.
notes: |
  - Ask the room: would Sentinel have saved the data? Not if the master is back within `down-after-milliseconds`.
  - The few seconds before the wipe are `repl-diskless-sync-delay`. `REPLICAOF NO ONE` on the replica in that time keeps its data: try it in the sandbox.
  - Simplified: saving, fsync and loading take no time. The figure shows the keys that an AOF would restore, not its commands.
  - To remember: replicas are for availability, persistence for restarts, and backups for mistakes.
