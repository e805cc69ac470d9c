# A half-moved slot is sent on to a third master, which strands the fair lock's queue. Its deadlines must not stay.

version: 1
title: A fair lock loses its queue
seed: 63
topology:
  kind: cluster
  replicas: 1
config:
  save: 2 1
  repl-diskless-sync-delay: 1
  cluster-node-timeout: 1500
duration: 110000ms
apps:
  app1: { client: { lockWatchdogTimeout: 2000, timeout: 500, connectTimeout: 1000, retryDelay: 200, retryAttempts: 0, slavesSyncTimeout: 300, scanInterval: 4000, connectionPoolSize: 1, minSyncedSlaves: all } }
  app2: { client: { lockWatchdogTimeout: 2000, timeout: 500, connectTimeout: 1000, retryDelay: 200, retryAttempts: 0, slavesSyncTimeout: 300, scanInterval: 4000, connectionPoolSize: 1, minSyncedSlaves: all } }
steps:
  - { app: app1, at: 864ms, every: 3s, until: 6000ms, lock: job, wait: 4s, hold: 20ms, kind: fair }
  - { app: app2, at: 577ms, every: 2s, until: 6000ms, lock: job, hold: 2500ms, kind: fair }
  - { id: late, at: 80000ms, app: app1, lock: job, lease: 1min, hold: 20ms, kind: fair, wait: 15s }
  - { id: audit, at: 109700ms, every: 130ms, app: app1, do: [ { work: 1ms } ] }
  - { at: 25s, migrate: { slots: 2906, to: B } }
  - { at: 26000ms, node: A, command: CLUSTER SETSLOT 2906 STABLE }
  - { at: 26000ms, node: B, command: CLUSTER SETSLOT 2906 STABLE }
  - { at: 26000ms, node: C, command: CLUSTER SETSLOT 2906 STABLE }
  - { at: 26000ms, node: A1, command: CLUSTER SETSLOT 2906 STABLE }
  - { at: 26000ms, node: B1, command: CLUSTER SETSLOT 2906 STABLE }
  - { at: 26000ms, node: C1, command: CLUSTER SETSLOT 2906 STABLE }
  - { after: { event: request.started, app: app2, operation: lock.acquire }, migrate: { slots: 2906, to: C, pace: 1s, batch: 1, stopAfter: 1 } }
