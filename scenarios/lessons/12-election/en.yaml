title: The election
question: A master with two replicas has failed. Which takes over, and who decides?
steps:
  crashed:
    text: |
      **B** has crashed. **B2** has all its writes; **B1** missed the last few. But **B1** is configured with `replica-priority 1`, the best there is.

      The node timeout is 2 s here.
    ask: Which replica will take over?
    options:
      priority:
        label: B1, for its priority
        why: Only Sentinel reads `replica-priority`. A cluster ignores it, and favours the higher offset.
      freshest:
        label: B2, for its data
        why: The replica with the higher offset gets a head start.
      chance:
        label: Either, by chance
        why: Chance separates only replicas of equal rank. These two differ.
  ranked:
    text: |
      **B** is FAIL. Each replica works out its rank: how many siblings have more data. It then waits 500 ms, up to 500 more at random, and a second per rank.

      **B2** waits {{shortWait}}, and **B1** {{longWait}}. That head start is all that favours the better replica.
    ask: "**B2** will ask first. Who may vote?"
    options:
      everyone:
        label: All eight running nodes
        why: All of them hear the request, but only masters with slots answer.
      siblings:
        label: B's replicas, among themselves
        why: Replicas stand, but never vote. Only masters with slots do.
      masters:
        label: Only the masters, A and C
        why: Only masters with slots vote.
  votes:
    text: |
      Each round of voting has a number, its **epoch**. **B2** raised `currentEpoch` to {{epoch}}, and sent everyone an AUTH_REQUEST.

      **A** and **C** check that **B** is FAIL and that they have not yet voted in this epoch. They do not compare offsets: the first to ask gets the vote, an AUTH_ACK. To refuse, a master says nothing.
  won:
    text: |
      Two of three masters is a majority. With one vote each per epoch, there cannot be two winners.

      **B2** takes the slots {{replaced}} after the crash, and stamps its claim with `configEpoch` {{epoch}}. **B1** hears of it before its own wait is over, and follows **B2**.
  returned:
    text: |
      **B** has restarted. Its `nodes.conf` says that it is a master, with its old slots. Two nodes now claim them.
    ask: What becomes of **B**?
    options:
      follows:
        label: It becomes B2's replica
        why: The claim with the higher `configEpoch` wins.
      reclaims:
        label: It takes its slots back
        why: There is no failback. The claim with the higher `configEpoch` wins.
      election:
        label: The masters vote between the two
        why: No vote is needed. Every node compares the two epochs, and gets the same answer.
  follows:
    text: |
      It took **B** {{impostor}} to hear of the higher epoch. A master that loses its last slot follows the node that took it, and loads its data.

      A restarted master refuses keys for its first 2 s, to leave time for just this news.
  requested:
    text: |
      Nothing has failed: you want **B** free for an upgrade, and send `CLUSTER FAILOVER` to **B2**.

      App 1 is still writing, and a slow link keeps **B2** 400 ms behind.
    ask: What happens to the writes that **B2** lacks?
    options:
      lost:
        label: They are lost, as they would be in a crash
        why: Here the master is alive and helps. It holds back new writes until **B2** has the rest.
      kept:
        label: B2 gets them first
        why: The master holds back new writes until **B2** has the rest.
      refused:
        label: The command fails, as B2 is behind
        why: It is accepted, and **B2** has 5 s to catch up.
  caught-up:
    text: |
      **B** paused its writers and told **B2** its final offset. On reaching it, **B2** asked for votes with no wait. A flag on the request lets the masters vote though **B** is not FAIL.
  swapped:
    text: |
      Writes were held for {{paused}}, then redirected. App 1 sent {{sent}} increments, and the counter reads {{likes}}.

      `FORCE` skips the catching up, for a master that is gone. `TAKEOVER` skips the vote too. Both can lose writes.
twists:
  manual: A manual failover
answer: |
  Once its master is FAIL, each replica waits 0.5 to 1 s, plus a second for each sibling with more data, then raises the epoch and asks for votes. Each master votes once per epoch. With a majority of the masters, the replica takes the slots under that epoch. The higher `configEpoch` always wins, so the old master returns as a replica.
notes: |
  - Ask: can the replica with less data ever win? Yes: rank is only a head start, and voters never compare offsets.
  - `currentEpoch` numbers the rounds of the whole cluster; `configEpoch` dates one master's claim to its slots.
  - Not shown: replicas of equal rank can split the vote, and then retry after four node timeouts. One whose data is too old does not stand.
  - To remember: replicas stand, masters vote, and the higher epoch wins.
