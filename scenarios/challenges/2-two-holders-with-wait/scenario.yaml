version: 1
seed: 42
topology: { kind: cluster, masters: 3, replicas: 2 }
config: { cluster-node-timeout: 2000, appendonly: "yes", appendfsync: always }
duration: 30s
apps:
  app1: { client: { checkLockSyncedSlaves: true } }
  app2: { client: { checkLockSyncedSlaves: true } }
steps:
  - { at: 5s, app: app1, lock: "lock:stock", hold: 20s, onLost: ignore }
  - { at: 15s, app: app2, lock: "lock:stock", hold: 4s, onLost: ignore }
expect:
  - { id: two-holders, violated: mutual-exclusion }
