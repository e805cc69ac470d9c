title: Split-brain under Sentinel
question: A master is cut off with its client. Which writes survive, and can a setting save them all?
belief: After a split-brain the old master overwrites the new one, and min-replicas-to-write with min-replicas-max-lag stops all loss.
steps:
  rift:
    text: |
      App 1 sends `INCR likes` to **M** once a second. For the next 20 s, those two and the Sentinel **S1** are cut off from everyone else.
    ask: When does **M** stop taking writes?
    options:
      itself:
        label: After a timeout, when it finds itself alone
        why: A cluster's master does that. This one takes no part in the Sentinels' protocol, and counts no majority.
      sentinel:
        label: When the Sentinels promote a replica
        why: Those Sentinels cannot reach **M** to tell it, and **S1** sees nothing wrong with it.
      never:
        label: Not while the split lasts
        why: Nothing stops it. It takes no part in the Sentinels' protocol, and counts no majority.
  two-masters:
    text: |
      **S2** and **S3** are a majority, and promoted **R2** {{replaced}} after the split. There are now two masters.

      **S1** has heard nothing of it, and still tells App 1 that **M** is the one. **M** has accepted {{accepted}} writes since the split.
  both-write:
    text: |
      App 2 is writing to **R2**. Both masters acknowledge writes, and each returns its own count: **M** has reached {{oldCount}}, and **R2** has reached {{newCount}}.

      The network is about to heal.
    ask: Whose data survives?
    options:
      old:
        label: "M's: the old master overwrites the new"
        why: It is the other way round. The Sentinels' newest configuration names **R2**, so **M** becomes its replica.
      new:
        label: R2's, though it has fewer writes
        why: The Sentinels' newest configuration names **R2**, so **M** becomes its replica.
      merged:
        label: Both, merged
        why: Redis never merges. **M** becomes **R2**'s replica, and a replica copies its master.
  demoted:
    text: |
      The network healed, and **S1** adopted the higher epoch. But **M** stayed a writable master for another {{lingered}}, until a Sentinel saw that in its `INFO` and told it to follow **R2**.

      A client with **M**'s address fixed in its settings would have written on until now.
  lost:
    text: |
      The two histories have parted, so it is a full sync: **M** drops its data and loads **R2**'s. The count is {{newCount}}.

      **{{lost}} acknowledged writes are lost**: all that **M** took during the split, however long it lasts. Now try the usual remedy.
  guarded:
    text: |
      The same split. Every node has `min-replicas-to-write 1` and `min-replicas-max-lag 3`: a master takes writes only while a replica has reported to it in the last 3 s.
    ask: How many acknowledged writes are lost now?
    options:
      none:
        label: "None: these settings stop all loss"
        why: They do not make a write wait for a replica. For a few seconds the last report is still recent enough.
      first-seconds:
        label: Those of the first few seconds
        why: For a few seconds the last report is still recent enough.
      all:
        label: As many as before
        why: "**M** checks this by itself, so it needs no Sentinel to stop it."
  refusing:
    text: |
      **M** accepted {{accepted}} more writes, and has since answered `{{refusal}}`

      App 1 knows that those failed. Its side of the split has given up availability.
  fewer-lost:
    text: |
      {{lost}} acknowledged writes are still lost. The settings bound the loss to about the maximum lag, which is 10 s by default. They do not prevent it.
  not-alone:
    text: |
      Every node has `min-replicas-to-write 1` and `min-replicas-max-lag 3`, but this time **R1** is cut off on **M**'s side. The Sentinels' majority has only **R2** to promote.
    ask: Once there are two masters, which takes writes?
    options:
      old:
        label: Only the old one, M
        why: "**M** has a replica, and **R2** has none."
      new:
        label: Only the new one, R2
        why: The settings count replicas, not Sentinels. **M** has one, and **R2** has none.
      neither:
        label: Neither
        why: "**R1** goes on reporting to **M**, which is all that the settings ask."
  wrong-way-round:
    text: |
      The guard has worked the wrong way round. **M** has accepted {{accepted}} writes, and even replicated them. The rightful master, **R2**, has refused App 2's.
  all-lost:
    text: |
      All {{lost}} are lost, from **M** and **R1** alike. `WAIT 1` would have confirmed every one.

      Sentinel with asynchronous replication cannot promise to keep a write. Keep what must not be lost in a store that can.
twists:
  min-replicas: With min-replicas-to-write
  replica-on-the-old-side: A replica on the old master's side
answer: |
  Sentinel cannot stop a master that is cut off, so it takes writes for the whole split. Afterwards it is demoted and loads the new master's data, which loses them all. `min-replicas-to-write` with `min-replicas-max-lag` bounds the loss to about that lag, provided that no replica is cut off with it. It does not prevent loss.
notes: |
  - Ask how this differs from a cluster: there the isolated master stops by itself, after the node timeout.
  - Ask what `min-replicas-to-write 1` costs with a single replica: after any failover, the new master refuses writes.
  - Simplified: the timeouts are seconds, R2 has the better priority so that it is always the one promoted, and only S2 retries soon after a split vote.
  - To remember: the new master's data wins; the settings limit the loss, and do not remove it.
