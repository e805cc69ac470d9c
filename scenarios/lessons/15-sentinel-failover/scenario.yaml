version: 1
title: A Sentinel failover, step by step
seed: 42
topology: { kind: sentinel, replicas: 3, sentinels: 3, quorum: 2 }
config: { down-after-milliseconds: 3000, failover-timeout: 6000, repl-diskless-sync-delay: 0 }
nodes: { R3: { config: { replica-priority: 0 } } }
# Long enough for a second election, should the first split the vote.
duration: 32s
apps:
  app1: {}
steps:
  - { at: 1s, every: 250ms, until: 2250ms, app: app1, command: "INCR likes" }
  - { at: 1600ms, cut: [M, R1], for: 1500ms }
  - { at: 2500ms, crash: M }
  - { id: what-is-left, after: { event: sentinel.switched, via: failover }, delay: 1s, app: app1, command: "GET likes" }
expect:
  - { id: not-at-once, event: sentinel.sdown, after: { event: node.crashed }, within: 1900ms, count: 0 }
  - { id: no-standing-leader, event: vote.granted, before: { event: sentinel.odown }, count: 0 }
  - { id: one-leader, event: sentinel.elected, needed: 2, count: 1 }
  - { id: freshest-chosen, event: sentinel.selected, replica: R2, ranking: [{ name: R2 }, { name: R1 }], count: 1 }
  - { id: client-switches, event: master.changed, app: app1, node: R2, count: 1 }
  - { id: others-follow, event: replication.following, master: R2, count: 2 }
  - { step: what-is-left, reply: "6" }
  - holds: lost-write
variants:
  priority:
    nodes: { R1: { config: { replica-priority: 10 } } }
    expect:
      - { id: priority-first, event: sentinel.selected, replica: R1, count: 1 }
      - { step: what-is-left, reply: "3" }
      - violated: lost-write
