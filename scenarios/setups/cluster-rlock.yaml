# yaml-language-server: $schema=../scenario.schema.json
version: 1
title: RLock with WAIT off, on a cluster
# A grant counts on the master's word alone.
topology: { kind: cluster }
config: { cluster-node-timeout: 2000 }
duration: 40s
apps:
  app1: { client: { lockWatchdogTimeout: 10s, checkLockSyncedSlaves: false } }
  app2: { client: { lockWatchdogTimeout: 10s, checkLockSyncedSlaves: false } }
stores:
  db: { data: { sold: 0 } }
  audit: { data: { overwritten: 0 } }
steps:
  # Each app asks again as soon as its last wait is over, so somebody always wants the lock.
  - at: 1s
    every: 4s
    app: app1
    lock: "lock:stock"
    wait: 4s
    onLost: ignore
    do: &sell
      - { read: db.sold, as: before }
      - work: 5s
      # This second look protects nothing. It only notes that the write below wipes out another sale.
      - { read: db.sold, as: now }
      - { if: "$now != $before", write: audit.overwritten, add: 1 }
      - { write: db.sold, value: $before, add: 1 }
  - at: 3s
    every: 4s
    app: app2
    lock: "lock:stock"
    wait: 4s
    onLost: ignore
    do: *sell
expect:
  - { id: no-sale-overwritten, event: store.written, store: audit.overwritten, count: 0 }
