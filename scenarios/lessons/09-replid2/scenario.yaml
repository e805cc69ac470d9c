version: 1
title: Resync after a promotion
seed: 42
topology: { kind: replication, replicas: 2 }
# A master's PING is part of its stream, and may fall anywhere in its period. With this one, only writes move an offset.
config: { repl-ping-replica-period: 2000000000 }
duration: 14s
apps:
  app1: {}
steps:
  - { at: 500ms, every: 500ms, until: 2500ms, app: app1, command: "INCR orders" }
  - { at: 1750ms, cut: [M, R2] }
  - { id: isolate, at: 3s, partition: [[M, app1]] }
  - { id: promote, at: 5s, node: R1, command: "REPLICAOF NO ONE" }
  - { id: new-writes, at: 5500ms, every: 500ms, until: 7s, node: R1, command: "INCR orders" }
  - { id: repoint, at: 8s, node: R2, command: "REPLICAOF 127.0.0.1 7001" }
  - { at: 10s, heal: all }
  - { id: demote, at: 11s, node: M, command: "REPLICAOF 127.0.0.1 7001" }
expect:
  - { id: sibling-continues, event: sync.partial, node: R1, replica: R2, count: 1 }
  - { id: old-master-continues, event: sync.partial, node: R1, replica: M, count: 1 }
  - { id: no-snapshot, event: sync.full, count: 0 }
  - holds: lost-write
variants:
  wrote-on:
    duration: 19s
    steps:
      - { id: stray, at: 6250ms, app: app1, command: "SET coupon:7 used" }
      - { id: look, after: { event: replication.link, node: M, up: true }, delay: 500ms, node: M, command: "GET coupon:7" }
    expect:
      - { id: sibling-continues, event: sync.partial, node: R1, replica: R2, count: 1 }
      - { id: old-master-starts-over, event: sync.full, node: R1, replica: M, reason: ahead, count: 1 }
      - { id: was-acknowledged, step: stray, reply: OK }
      - { id: is-gone, step: look, reply: null }
      - { violated: lost-write, count: 1 }
