# yaml-language-server: $schema=../scenario.schema.json
version: 1
title: SET NX PX under Sentinel
# Nothing renews the key or waits for a replica. Unlocking compares the owner first.
topology: { kind: sentinel }
config: { down-after-milliseconds: 2000, failover-timeout: 10000 }
duration: 40s
apps:
  app1: {}
  app2: {}
stores:
  db: { data: { sold: 0 } }
  audit: { data: { overwritten: 0 } }
steps:
  # Each app asks again as soon as its last wait is over, so somebody always wants the lock.
  - at: 1s
    every: 4s
    app: app1
    lock: "lock:stock"
    kind: set-nx-px-del
    lease: 10s
    wait: 4s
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
    kind: set-nx-px-del
    lease: 10s
    wait: 4s
    do: *sell
expect:
  - { id: no-sale-overwritten, event: store.written, store: audit.overwritten, count: 0 }
