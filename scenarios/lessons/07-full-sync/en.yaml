title: "Full sync: a moving target"
question: How does a new replica copy a master that keeps changing?
steps:
  psync:
    text: |
      **R1** has just started, empty, as a replica of **M**. It sends `PSYNC ? -1`: "I know no history of yours, and have no offset in it." An **offset** counts the bytes of writes so far.

      There is nothing to continue from, so it needs everything: a **full sync**.
  snapshot:
    text: |
      **M** waited {{delay}} in case more replicas came (`repl-diskless-sync-delay`). Now it answers `FULLRESYNC` and starts a `BGSAVE`: an **RDB** snapshot of its data at offset {{offset}}.

      A large one takes minutes. Here a slow link stands in for that.
    ask: While the snapshot is on its way, App 1 sends `DECR stock`. What does M do?
    options:
      blocks:
        label: Holds it until the snapshot is done
        why: That is SAVE. BGSAVE forks a child to write the snapshot, and the master pauses only for the fork.
      refuses:
        label: Refuses it with LOADING
        why: LOADING comes from a node that is reading a snapshot in. M forks a child process to write it, and goes on serving.
      serves:
        label: Runs it at once
        why: The master forks a child process to write the snapshot, and goes on serving.
  buffered:
    text: |
      App 1 was answered `{{left}}`. A cached page is being rewritten four times a second, too.

      **M** cannot send these writes to **R1** yet, so it collects them in an **output buffer**.
    ask: What is `stock` on R1 just after it loads the snapshot?
    options:
      new:
        label: 9, as the DECR came before the snapshot was finished
        why: The child sees memory as it was at the fork. Copy-on-write keeps later changes from it.
      old:
        label: 10, as when the snapshot began
        why: Copy-on-write gives the child a still picture of memory, however long it takes.
      missing:
        label: Missing, as changed keys are left out
        why: Every key is there, as it was at the fork. A buffered DECR needs the old value to work on.
  loaded:
    text: |
      After {{transfer}}, **R1** throws away whatever it had and loads the snapshot. Its `stock` is the old one, marked amber: this is **M** as it was at offset {{offset}}.

      The rest is waiting in the buffer.
  released:
    text: |
      **R1** acknowledged, and **M** sent the buffered writes, in order. The buffer is empty and the offsets are equal.

      Snapshot, plus every write since: nothing missed, nothing applied twice.
  streaming:
    text: |
      From here on **M** passes each write down the same connection, without waiting for **R1**.

      The price was a fork, the whole data set on the wire, and a buffer of *write rate × sync time*. The twist shows that buffer running out.
  filling:
    text: |
      The same writes and the same slow snapshot, with a lower `client-output-buffer-limit` for replicas. The buffer will reach it before the snapshot arrives.
    ask: What does M do at the limit?
    options:
      drops:
        label: Closes R1's connection
        why: The limit protects the master's memory, at the replica's expense.
      throttles:
        label: Slows its writers until R1 catches up
        why: A slow replica never holds writers back. M closes its connection instead.
      skips:
        label: Discards the oldest buffered writes
        why: A stream with a hole would leave R1 wrong for good. M closes the connection instead.
  dropped:
    text: |
      {{lasted}} into the transfer, **M** closes the connection. The buffer and the unfinished snapshot are both wasted.

      **R1** is still empty, so it will reconnect and ask for a full sync again.
  again:
    text: |
      {{snapshots}} snapshots, and **R1** has nothing. It loops for as long as the load lasts, and **M** forks each time.

      Look for `sync_full` climbing in `INFO stats`. Raise the limit above *write rate × sync time*, or keep each node's data smaller.
twists:
  overflow: Overflow the output buffer
answer: |
  The replica sends `PSYNC ? -1`. The master answers `FULLRESYNC` with its replication id and offset, forks to make an RDB snapshot, and goes on serving while it buffers new writes. The replica drops its data, loads the snapshot, then applies the buffer and the live stream. If the buffer passes `client-output-buffer-limit`, the sync starts over.
notes: |
  - Ask the room: at 20 MB of writes a second, how long may a sync take under the default limit?
  - The default for replicas is 256 MB, or 64 MB for 60 s. The lesson scales it down to kilobytes.
  - Simplified: the fork and the load take no time, and a slow link stands for a large snapshot. Redis 7 sends it straight from the child, with no file on the master.
  - To remember: a full sync is a snapshot plus the writes since, and the second part has a limit.
