title: "Sentinel: from SDOWN to a new master"
question: Outside a cluster, who notices a dead master, who picks the next, and how do clients find it?
belief: Sentinels run Raft, so they have a standing leader and a shared log.
steps:
  crashed:
    text: |
      Three Sentinels watch **M** and its replicas, each with a PING every second. They hold no data, and no request passes through them.

      **M** has just crashed. A Sentinel puts up with silence for `down-after-milliseconds`: 3 s here, 30 s by default.
  sdown:
    text: |
      {{suspected}} after the crash, **{{suspecter}}** has waited long enough. It holds **M** as subjectively down: SDOWN.

      That is one opinion, so it asks the others for theirs, again each second, with `SENTINEL is-master-down-by-addr`.
    ask: Once they agree, which Sentinel runs the failover?
    options:
      raft:
        label: Their standing leader, as in Raft
        why: There is none. No vote was cast before this moment, and there is no log to be up to date with.
      first:
        label: Whichever first asks for votes, and gets them
        why: A leader is elected only when needed, for this one failover.
      all:
        label: Each of them, independently
        why: They might promote different replicas. So they elect one, for this failover only.
  odown:
    text: |
      **{{judge}}** has heard enough to reach the `quorum` of 2, itself included. **M** is objectively down: ODOWN.

      That is not broadcast; each Sentinel counts for itself. **{{judge}}** raises the epoch and asks the others again, this time for their votes.
  elected:
    text: |
      **{{leader}}** has a majority in epoch {{epoch}}. One vote per epoch, to the first who asks: that much is like Raft.

      Now it needs a replica. **R1** missed the last few writes. **R2** has them all. So has **R3**, whose `replica-priority` is 0; the others have the default, 100.
    ask: Which does it promote?
    options:
      r1:
        label: R1, the first in the list
        why: Order plays no part. At equal priority, the higher offset wins.
      r2:
        label: R2, for its data
        why: At equal priority, the higher offset wins.
      r3:
        label: R3, with the lowest priority number
        why: Lower is better, except for 0, which means never.
  selected:
    text: |
      First it drops any replica that is down, was long out of touch with **M**, or has priority 0. Then it compares priority, offset and run id, in that order.

      It sends **R2** `SLAVEOF NO ONE`, and watches its `INFO` until it says master.
  switched:
    text: |
      Sentinels keep telling each other who the master is, in hello messages. The leader's now name **R2** with a higher epoch, so the others adopt it and publish `+switch-master`.

      App 1 subscribes to that, and also asks the Sentinels for the address. It switches {{outage}} after the crash. A client with a fixed address never would.
  settled:
    text: |
      The leader has pointed the other replicas at **R2**, one at a time (`parallel-syncs`), and its job is over. If **M** returns, it will be made a replica too.

      **M** had counted to {{oldCount}}, and App 1 reads `{{likes}}`.
  preferred:
    text: |
      The same crash, but **R1** has `replica-priority 10`, perhaps for its better machine. It still lacks the last few writes. **R2** has them all, and priority 100.
    ask: Which is promoted?
    options:
      r1:
        label: R1, though it is behind
        why: Priority is compared first, and lower is better.
      r2:
        label: R2, since data comes first
        why: Priority is compared first, and lower is better. Offsets only break a tie.
  priority-first:
    text: |
      **R1** wins on priority, so the offsets are never compared. **R2** and **R3** will be told to follow a node that has less than they do.
  paid-for:
    text: |
      App 1 reads `{{likes}}`. The last {{lost}} acknowledged writes are lost, though two replicas had them: both replaced their data with **R1**'s.

      Keep priorities equal, unless where the master runs matters more than its last writes.
twists:
  priority: Replica priority
answer: |
  A Sentinel that gets no reply for `down-after-milliseconds` marks the master SDOWN; when `quorum` Sentinels agree, it is ODOWN. A majority then elects a leader for this one failover: Raft-like voting, with no log and no standing leader. It picks a replica by priority, then offset, then run id, promotes it and repoints the rest. Clients get the new address from the Sentinels.
notes: |
  - Ask what Raft has that this lacks: a replicated log, a check that the candidate is up to date, and a lasting leader.
  - Compare with a cluster: there the replicas stand and priority is ignored; here a Sentinel stands, and chooses.
  - Simplified: `down-after-milliseconds` is 3 s and `failover-timeout` 6 s. The defaults are 30 s and 3 minutes.
  - To remember: SDOWN, ODOWN, leader, replica, clients.
