title: "Gossip: PFAIL to FAIL"
question: A cluster has no monitor. How does it find out that a master has died?
belief: When a master crashes its connections close, so the cluster notices at once.
steps:
  heartbeat:
    text: |
      **A** pings **B** on the cluster bus: port 17001, the client port plus 10000. Each node pings one peer a second, and any peer that it has had no news of for a while.

      These {{bytes}} bytes hold **A**'s slots, and its opinion of a few other nodes. That last part is the gossip.
  crashed:
    text: |
      **B** has been killed. Its operating system resets every connection that it had. All settings are Redis's defaults.
    ask: When will another node first suspect **B**?
    options:
      at-once:
        label: "At once: the connections closed"
        why: A closed socket is not evidence. The others just dial again, and wait.
      next-ping:
        label: At the next ping, in a second or so
        why: That ping only starts the clock.
      timeout:
        label: Not for 15 s or more
        why: A ping has to go unanswered for all of `cluster-node-timeout`, 15 s by default.
  waiting:
    text: |
      **B** has been dead for many seconds, and every node still calls it healthy.

      Each waits until a ping has gone unanswered for `cluster-node-timeout`, 15 s. Its clock starts with that ping, not with the crash, so the bars differ.
  pfail:
    text: |
      {{suspected}} after the crash, **{{suspecter}}**'s clock runs out. It marks **B** as PFAIL, "possibly failed".
    ask: What does **{{suspecter}}** do about it?
    options:
      alarm:
        label: Broadcasts that B has failed
        why: Perhaps only its own link is broken. The suspicion just rides in its ordinary pings and pongs.
      nothing:
        label: Mentions it in its usual heartbeats
        why: Perhaps only its own link is broken, so it raises no alarm.
      promote:
        label: Starts a failover
        why: Perhaps only its own link is broken. The suspicion just rides in its ordinary pings and pongs.
  fail:
    text: |
      A master's gossip counts as a report; a replica's does not. **{{judge}}** suspects **B**, and now counts both **A** and **C**: a majority of the three masters. It marks **B** as FAIL, {{judged}} after the crash.

      Any node can do the counting, even a replica.
  told:
    text: |
      FAIL does not wait for gossip. **{{judge}}** broadcasts it, and every node accepts it, whatever its own clock says.

      Only now may **B**'s replica stand for election.
  replaced:
    text: |
      **B1** takes over, {{replaced}} after the crash. For all that time nobody served a third of the slots.

      Nearly all of it went on noticing. The election, which is the next lesson, took {{election}}.
  crashed-again:
    text: |
      The same crash, with `cluster-node-timeout` cut from 15 s to 2 s.
    ask: How long until **B1** takes over?
    options:
      sooner:
        label: Under 2 s
        why: Nobody even suspects **B** before the timeout has passed.
      exactly:
        label: 2 s
        why: The timeout is only the first part of the wait.
      later:
        label: Clearly more than 2 s
        why: The timeout is only the first part of the wait.
  replaced-sooner:
    text: |
      It took {{replaced}}: the wait for the next ping, the timeout, gossip to gather a majority, and an election.

      Much quicker, but heartbeats are more frequent too, and the cluster has less patience. Try the slow master.
  frozen:
    text: |
      This time **B** freezes, as under `SIGSTOP` or on a stalled machine. Its connections stay open, and nothing is reset. The timeout is 15 s.
    ask: Compared with a crash, when is it suspected?
    options:
      same:
        label: About as soon
        why: The detector looks only at unanswered pings.
      later:
        label: Minutes later, when TCP gives up
        why: Redis does not wait for TCP. It times its own pings.
      never:
        label: Never, while it is connected
        why: An open socket is no sign of life. Only an answer is.
  same-silence:
    text: |
      **{{suspecter}}** suspects **B** after {{frozenFor}}, by the same clock as before.

      A crash, a freeze and a broken network all look alike from outside: silence.
  stalled:
    text: |
      The timeout is 2 s. **B** is healthy, but stalls for 7 s, as it might over `KEYS *` on a huge keyspace. The thread that runs commands also answers pings.
    ask: What is **B** when it wakes?
    options:
      carries-on:
        label: Still the master, as it never died
        why: Nobody can tell slow from dead. **B1** was elected in the meantime.
      deposed:
        label: Deposed, and soon a replica
        why: Nobody can tell slow from dead. **B1** was elected in the meantime.
  deposed:
    text: |
      One slow command has cost a failover. With the default timeout of 15 s, the cluster would have waited it out.

      Set the timeout above the longest stall that you expect.
twists:
  short-timeout: A shorter node timeout
  freeze: A freeze in place of the crash
  slow-master: A master that is only slow
answer: |
  Nodes ping each other on the bus port. A ping unanswered for `cluster-node-timeout` (15 s) makes the peer PFAIL, a private opinion that spreads by gossip. A node that shares it, and sees a majority of the masters agree, marks the peer FAIL and broadcasts that. A crash and a freeze take equally long to notice.
notes: |
  - Ask first: how long is the outage when a master is killed, at the defaults? Real Redis 7.0 took 17 to 24 s over 20 trials.
  - Change the seed: the bars start at different times, and a different node reaches FAIL first.
  - Simplified: the bus carries Redis's messages at their real sizes, but not its binary format.
  - To remember: PFAIL is one node's opinion; FAIL is a majority of the masters'.
