version: 1
title: The last item in stock
seed: 42
topology: { kind: standalone }
duration: 20s
apps:
  app1: {}
  app2: {}
stores:
  db: { data: { phones: 1, laptops: 1 } }
steps:
  - id: first-phone
    at: 1s
    app: app1
    do: &buy-phone
      - { read: db.phones, as: left }
      - work: 1s
      - { if: "$left > 0", write: db.phones, add: -1 }
  - { id: second-phone, at: 1500ms, app: app2, do: *buy-phone }
  - id: first-laptop
    at: 4s
    app: app1
    lock: "lock:laptops"
    kind: setnx-expire
    lease: 3s
    do: &buy-laptop
      - { read: db.laptops, as: left }
      - work: 1s
      - { if: "$left > 0", write: db.laptops, add: -1 }
  - { id: second-laptop, at: 4700ms, app: app2, lock: "lock:laptops", kind: setnx-expire, lease: 3s, do: *buy-laptop }
  - { id: unlucky, at: 9s, app: app1, lock: "lock:tablets", kind: setnx-expire, lease: 3s, hold: 1s }
  - { after: { event: command.replied, key: "lock:tablets" }, crash: app1 }
  - { id: next, at: 10200ms, app: app2, lock: "lock:tablets", kind: setnx-expire, lease: 3s, hold: 2s, wait: 6s }
expect:
  - { id: oversold, store: db.phones, value: -1 }
  - { id: sold-once, store: db.laptops, value: 0 }
  - { id: no-ttl, event: key.written, key: "lock:tablets", expiresAt: null, count: 1 }
  - { id: never-freed, event: lock.acquired, lock: "lock:tablets", count: 0 }
  - { id: never-expires, event: key.expired, count: 0 }
  - holds: mutual-exclusion
variants:
  one-command:
    steps:
      - { id: unlucky, kind: set-nx-px }
      - { id: next, kind: set-nx-px }
    expect:
      - { id: always-a-ttl, event: key.written, key: "lock:tablets", expiresAt: null, count: 0 }
      - { id: not-at-once, event: lock.acquired, after: { event: app.crashed }, within: 2900ms, count: 0 }
      - { id: freed-by-ttl, event: lock.acquired, app: app2, after: { event: key.expired }, within: 600ms, count: 1 }
