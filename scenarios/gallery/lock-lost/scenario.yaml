version: 1
title: A lock lost in a failover
seed: 42
topology: { kind: cluster, masters: 3, replicas: 1 }
config: { cluster-node-timeout: 2000 }
duration: 22s
apps:
  app1: { client: { checkLockSyncedSlaves: false } }
  app2: {}
steps:
  - { at: 1s, cut: [B, B1] }
  - { at: 2s, app: app1, lock: "lock:stock", hold: 16s, onLost: ignore }
  - { at: 2500ms, crash: B }
  - { at: 9s, app: app2, lock: "lock:stock", hold: 6s }
expect:
  - { id: never-replicated, event: key.written, node: B1, before: { event: node.promoted }, count: 0 }
  - { id: holder-is-told, event: lock.lost, app: app1, reason: gone, count: 1 }
  - violated: mutual-exclusion
  - violated: lost-write
variants:
  wait-on:
    apps: { app1: { client: { checkLockSyncedSlaves: true } } }
    expect:
      - { id: not-granted-by-b, event: lock.acquired, before: { event: node.promoted }, count: 0 }
      - holds: mutual-exclusion
