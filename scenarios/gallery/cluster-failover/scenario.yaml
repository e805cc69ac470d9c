version: 1
title: A cluster failover
seed: 42
topology: { kind: cluster, masters: 3, replicas: 1 }
config: { cluster-node-timeout: 2000, repl-diskless-sync-delay: 0 }
duration: 16s
apps:
  app1: {}
steps:
  - { id: before, at: 1s, app: app1, command: "INCR likes" }
  - { at: 2s, crash: B, for: 9s }
  - { id: after, at: 9s, app: app1, command: "INCR likes" }
expect:
  - { id: not-noticed-at-once, event: node.pfail, after: { event: node.crashed }, within: 2s, count: 0 }
  - { id: both-masters-vote, event: vote.granted, candidate: B1, count: 2 }
  - { id: replica-rises, event: node.promoted, node: B1, count: 1 }
  - { id: count-goes-on, step: after, reply: 2 }
  - { id: old-master-follows, event: replication.following, node: B, master: B1, count: 1 }
  - holds: lost-write
  - holds: two-masters
  - holds: convergence
