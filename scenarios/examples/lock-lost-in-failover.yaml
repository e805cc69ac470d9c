# yaml-language-server: $schema=../scenario.schema.json
version: 1
title: A lock is lost in a failover
seed: 42
topology: { kind: cluster, masters: 3, replicas: 1 }
config: { cluster-node-timeout: 2000 }
network: { latency: 1ms, jitter: 0.5ms }
duration: 60s
apps:
  app1: { client: { checkLockSyncedSlaves: false } }
  app2: {}
steps:
  - { at: 1s, cut: [B, B1] }
  - { at: 2s, app: app1, lock: "lock:stock", hold: 40s, onLost: ignore }
  - { at: 2500ms, crash: B }
  - { at: 10s, app: app2, lock: "lock:stock", hold: 5s, wait: 20s }
  - { at: 20s, every: 1s, until: 25s, node: B1, command: "ROLE" }
expect:
  - violated: mutual-exclusion
variants:
  wait-on:
    apps: { app1: { client: { checkLockSyncedSlaves: true } } }
    expect: [{ holds: mutual-exclusion }, { event: lock.acquired, count: 1 }]
