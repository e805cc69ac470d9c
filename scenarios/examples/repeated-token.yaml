# yaml-language-server: $schema=../scenario.schema.json
version: 1
title: A failover gives out the same token twice
topology: { kind: cluster, masters: 3, replicas: 1 }
config: { cluster-node-timeout: 1000 }
duration: 12s
apps:
  app1: { client: { checkLockSyncedSlaves: false } }
  app2: { client: { checkLockSyncedSlaves: false } }
steps:
  # The counter is a key like any other, and its last step never reaches the replica.
  - { id: cut, at: 1s, cut: [B, B1] }
  - { at: 1500ms, app: app1, lock: "lock:stock", kind: fenced, hold: 200ms }
  - { at: 2s, crash: B }
  - { at: 7s, app: app2, lock: "lock:stock", kind: fenced, hold: 200ms }
expect:
  - { violated: fencing-order, count: 1 }
  - holds: mutual-exclusion
variants:
  replicated-in-time:
    steps:
      - { id: cut, at: 1900ms }
    expect:
      - holds: fencing-order
      - { event: hold.began, app: app2, token: 2 }
