version: 1
title: "Gossip: PFAIL to FAIL"
seed: 42
topology: { kind: cluster, masters: 3, replicas: 1 }
duration: 42s
steps:
  - { id: fault, after: { event: message.sent, from: A, to: B, label: { type: PING } }, delay: 1s, crash: B }
expect:
  - { id: not-at-once, event: node.pfail, after: { event: node.crashed }, within: 15s, count: 0 }
  - { id: soon-after, event: node.pfail, after: { event: node.crashed }, within: 23s, count: 1..5 }
  - { id: no-alarm, event: message.sent, label: { type: FAIL }, before: { event: node.fail }, count: 0 }
  - { id: no-election-yet, event: election.scheduled, before: { event: node.fail }, count: 0 }
  - { id: needs-a, event: node.fail, before: { event: node.pfail, by: A }, count: 0 }
  - { id: needs-c, event: node.fail, before: { event: node.pfail, by: C }, count: 0 }
  - { id: all-agree, event: node.fail, node: B, count: 5 }
  - { id: replaced, event: node.promoted, node: B1, count: 1 }
variants:
  short-timeout:
    config: { cluster-node-timeout: 2000 }
    duration: 12s
    expect:
      - { id: not-at-once, event: node.pfail, after: { event: node.crashed }, within: 2s, count: 0 }
      - { id: not-by-the-timeout, event: node.promoted, after: { event: node.crashed }, within: 2500ms, count: 0 }
      - { id: replaced-sooner, event: node.promoted, node: B1, after: { event: node.crashed }, within: 6s, count: 1 }
  freeze:
    steps: [{ id: fault, crash: null, freeze: B }]
    expect:
      - { id: not-at-once, event: node.pfail, after: { event: node.frozen }, within: 15s, count: 0 }
      - { id: as-for-a-crash, event: node.pfail, after: { event: node.frozen }, within: 23s, count: 1..5 }
      - { id: replaced, event: node.promoted, node: B1, count: 1 }
  slow-master:
    config: { cluster-node-timeout: 2000 }
    duration: 14s
    steps: [{ id: fault, crash: null, freeze: B, for: 7s }]
    expect:
      - { id: deposed, event: replication.following, node: B, master: B1, count: 1 }
