# yaml-language-server: $schema=../scenario.schema.json
version: 1
title: RedLock on five masters
# A grant needs three of the five. A node that restarts has forgotten its locks.
topology: { kind: independent, nodes: 5 }
config: { cluster-node-timeout: 2000 } # Unused by these nodes. A search scales its faults by it, as by down-after-milliseconds.
duration: 40s
apps:
  app1: { client: { lockWatchdogTimeout: 10s } }
  app2: { client: { lockWatchdogTimeout: 10s } }
stores:
  db: { data: { sold: 0 } }
  audit: { data: { overwritten: 0 } }
steps:
  # Each app asks again as soon as its last wait is over, so somebody always wants the lock.
  - at: 1s
    every: 4s
    app: app1
    lock: "lock:stock"
    kind: redlock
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
    kind: redlock
    wait: 4s
    onLost: ignore
    do: *sell
expect:
  - { id: no-sale-overwritten, event: store.written, store: audit.overwritten, count: 0 }
