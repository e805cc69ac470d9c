version: 1
number: 12
part: cluster-failure
values:
  shortWait: { of: { event: election.scheduled, node: B2 }, field: delayMs }
  longWait: { of: { event: election.scheduled, node: B1 }, field: delayMs }
  epoch: { of: { event: election.started }, field: epoch }
  replaced: { from: { event: node.crashed }, to: { event: node.promoted } }
  impostor: { from: { event: node.started, node: B }, to: { event: replication.following, node: B } }
  paused: { from: { event: failover.paused }, to: { event: replication.following, node: B } }
  sent: { count: { event: step.fired, step: count } }
  likes: { of: { event: key.written, node: B2 }, field: value.text }
steps:
  - id: crashed
    pause: { event: node.crashed }
    inspect: B1
    figure: { name: ballot, node: B }
    predict: { options: [priority, freshest, chance], answer: freshest, claim: freshest-wins }
  - id: ranked
    pause: { event: election.scheduled, node: B1, rank: 1, delay: 300ms }
    figure: { name: ballot, node: B }
    predict: { options: [everyone, siblings, masters], answer: masters, claim: two-votes }
  - id: votes
    pause: { event: vote.granted, nth: 2 }
    inspect: A
  - id: won
    pause: { event: election.won, delay: 200ms }
    figure: { name: ballot, node: B }
  - id: returned
    pause: { event: node.started, node: B }
    inspect: B
    figure: { name: ballot, node: B }
    predict: { options: [follows, reclaims, election], answer: follows, claim: old-master-follows }
  - id: follows
    pause: { event: replication.link, node: B, up: true }
    inspect: B
twists:
  - id: manual
    steps:
      - id: requested
        pause: { event: failover.requested }
        figure: { name: ballot, node: B }
        predict: { options: [lost, kept, refused], answer: kept, claim: nothing-lost }
      - id: caught-up
        pause: { event: election.won }
        figure: { name: ballot, node: B }
      - id: swapped
        pause: { event: step.answered, step: what-is-left }
        inspect: B2
