version: 1
title: A full resync
seed: 42
topology: { kind: replication, replicas: 1 }
config: { repl-backlog-size: 16kb, repl-timeout: 3, repl-ping-replica-period: 1 }
duration: 48s
steps:
  - { at: 500ms, every: 100ms, until: 36s, node: M, command: "SET log:latest 'GET /orders/1001 200 served from the cache in 3 ms to a browser that asked for the page twice'" }
  - { at: 3s, cut: [M, R1], for: 34s }
expect:
  - { id: snapshot, event: sync.full, replica: R1, reason: backlog, count: 1 }
  - { id: cannot-continue, event: sync.partial, count: 0 }
  - holds: lost-write
