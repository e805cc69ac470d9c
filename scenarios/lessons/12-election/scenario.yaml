version: 1
title: The election
seed: 42
topology: { kind: cluster, masters: 3, replicas: 2 }
config: { cluster-node-timeout: 2000, repl-diskless-sync-delay: 0 }
nodes: { B1: { config: { replica-priority: 1 } } }
duration: 16s
apps:
  app1: {}
steps:
  - { id: count, at: 1s, every: 250ms, until: 2250ms, app: app1, command: "INCR likes" }
  - { id: lag, at: 1600ms, cut: [B, B1], for: 1500ms }
  - { id: fault, at: 2500ms, crash: B }
  - { id: back, after: { event: node.promoted }, delay: 3s, restart: B }
  - { id: what-is-left, at: 15s, node: B2, command: "GET likes" }
expect:
  - { id: b1-waits-longer, event: election.scheduled, node: B1, rank: 1, count: 1 }
  - { id: freshest-wins, event: election.won, node: B2, count: 1 }
  - { id: b1-never-asks, event: election.started, node: B1, count: 0 }
  - { id: two-votes, event: vote.granted, count: 2 }
  - { id: a-votes, event: vote.granted, node: A, candidate: B2, count: 1 }
  - { id: c-votes, event: vote.granted, node: C, candidate: B2, count: 1 }
  - { id: sibling-follows, event: replication.following, node: B1, master: B2, count: 1 }
  - { id: old-master-follows, event: replication.following, node: B, master: B2, count: 1 }
  - { step: what-is-left, reply: "6" }
  - holds: lost-write
  - holds: two-masters
variants:
  manual:
    duration: 6s
    steps:
      - { id: count, until: 4s }
      - { id: lag, cut: null, for: null, slow: { from: B, to: B2 }, latency: 400ms }
      - { id: fault, crash: null, node: B2, command: "CLUSTER FAILOVER" }
      - { id: back, remove: true }
      - { id: what-is-left, at: 5500ms }
    expect:
      - { id: no-failure, event: node.pfail, count: 0 }
      - { id: held-back, event: key.written, node: B, after: { event: failover.paused }, before: { event: node.promoted }, count: 0 }
      - { id: no-wait, event: election.scheduled, node: B2, delayMs: 0, count: 1 }
      - { id: old-master-follows, event: replication.following, node: B, master: B2, count: 1 }
      - { id: nothing-lost, step: what-is-left, reply: "13" }
      - holds: lost-write
      - holds: two-masters
