version: 1
title: A Sentinel failover
seed: 42
topology: { kind: sentinel, replicas: 2, sentinels: 3, quorum: 2 }
config: { down-after-milliseconds: 2000, failover-timeout: 3000, repl-diskless-sync-delay: 0 }
duration: 32s
apps:
  app1: {}
steps:
  - { at: 1s, app: app1, command: "INCR likes" }
  - { at: 2s, crash: M }
  - { id: after, after: { event: sentinel.switched, via: failover }, delay: 1s, app: app1, command: "INCR likes" }
  - { after: { event: step.answered, step: after }, delay: 1s, restart: M }
expect:
  - { id: one-replica-rises, event: node.promoted, count: 1 }
  - { id: count-goes-on, step: after, reply: 2 }
  - { id: old-master-follows, event: replication.following, node: M, count: 1 }
  - holds: lost-write
  - holds: two-masters
