title: Quorum against majority
question: The quorum is 2, and two Sentinels are alive. Is that enough to fail over?
belief: As long as a quorum of Sentinels is alive, they can fail over.
steps:
  three-dead:
    text: |
      Five Sentinels watch **M**, each configured with `sentinel monitor mymaster … 2`. That last number is the quorum.

      Three of them have just died. Clients notice nothing, since **M** is fine.
  master-dies:
    text: |
      Now **M** crashes too. **S1** and **S2** are running, can reach each other, and can reach the healthy replica **R1**.
    ask: What do the two Sentinels do?
    options:
      fails-over:
        label: "Promote R1: they are a quorum"
        why: The quorum is enough to call **M** down. Acting on it takes the votes of a majority.
      odown-only:
        label: Agree that M is down, and promote nobody
        why: The quorum is enough to call **M** down. Acting on it takes the votes of a majority.
      nothing:
        label: They cannot even agree that M is down
        why: They can, as that takes only the quorum. It is the next step that they cannot take.
  two-thresholds:
    text: |
      There are two thresholds. The quorum, which you choose, gives ODOWN. To lead the failover a Sentinel needs votes from a majority of **all** that it knows: 3 of 5.

      The dead still count. They might only be cut off, and electing a leader of their own.
  gives-up:
    text: |
      The election has timed out. The Sentinels try again after twice `failover-timeout`: 6 s here, 6 minutes by default.

      `SENTINEL CKQUORUM mymaster` says why, and is worth monitoring: `{{check}}`.
    ask: How many of the three dead Sentinels must come back?
    options:
      one:
        label: One
        why: Three of five is a majority.
      two:
        label: Two
        why: One is enough. The candidate's own vote counts, which makes three of five.
      three:
        label: All three
        why: Nothing needs all of them. Three of five is a majority.
  elected:
    text: |
      **S3** is back, and **{{leader}}** gets all three votes in epoch {{epoch}}. A voter need not see **M** as down itself.

      Any two majorities share a Sentinel, which votes only once per epoch. So no epoch has two leaders, however low the quorum.
  promoted:
    text: |
      **R1** is promoted, {{outage}} after the crash.

      The quorum sets how easily a failure is declared. The majority sets how many Sentinels you can lose: one of three, or two of five.
  half-dead:
    text: |
      Four Sentinels, two in each of two data centres, with a quorum of 2. One centre is lost: **S3**, **S4** and now **M**.
    ask: Half of the Sentinels are left. Is **R1** promoted?
    options:
      enough:
        label: Yes, half is enough
        why: If it were, both halves of a split could each elect a leader.
      too-few:
        label: "No"
        why: A majority is more than half.
  half-is-too-few:
    text: |
      A majority of four is 3. Four Sentinels can lose only one, the same as three can.

      Run an odd number, in at least three places that fail separately.
  majority-alive:
    text: |
      Five Sentinels and the same faults, but with a quorum of 4. **M** is dead, and **S3** has just come back: three of five are running.
    ask: They are a majority. Do they fail over?
    options:
      fails-over:
        label: Yes, as before
        why: No election starts without ODOWN, and that now takes four.
      stuck:
        label: "No"
        why: No election starts without ODOWN, and that now takes four.
  no-odown:
    text: |
      Three SDOWNs, and no ODOWN: this time it is the first threshold that stops them.

      A quorum above the majority raises both thresholds. One below it lowers only the first.
twists:
  four-sentinels: Four Sentinels, two dead
  high-quorum: A quorum above the majority
answer: |
  `quorum` is how many Sentinels must agree that the master is down (ODOWN). To carry out the failover, one must also win the votes of a majority of all known Sentinels, dead ones included, and at least `quorum`. So a minority can detect a failure but never act on it. Run three or five, in separate places.
notes: |
  - Ask: would a quorum of 1 help? It gives ODOWN sooner, and still no leader.
  - A Sentinel that you retire still counts until `SENTINEL RESET` is sent to each of the others.
  - Simplified: the timeouts are seconds. At the defaults, the retry could come 6 minutes later.
  - To remember: the quorum detects; max(quorum, majority) acts.
