version: 1
title: A lock moves house
seed: 42
topology: { kind: cluster, masters: 3, replicas: 1 }
duration: 36s
apps:
  app1: {}
  app2: {}
steps:
  # The hash tag puts two more keys in the lock's slot. Redis lists a slot's newest key first, so the lock leaves first.
  - { at: 0s, node: B, command: "MSET {lock:stock}:left 7 {lock:stock}:price 30" }
  - { at: 1s, app: app1, lock: "lock:stock", hold: 45s }
  - { at: 12s, app: app2, lock: "lock:stock", hold: 5s }
  - { id: move, at: 14s, migrate: { slots: 5968, to: C, pace: 2s, batch: 1, stopAfter: 1 } }
  - { id: both-keys, at: 34s, node: B, command: "EXISTS lock:stock {lock:stock}:left" }
expect:
  - { id: lock-is-on-b, event: key.written, node: B, key: "lock:stock", before: { event: lock.acquired }, count: 1 }
  - { id: one-key-moves, event: key.migrated, key: "lock:stock", count: 1 }
  - { id: slot-is-split, event: key.migrated, count: 1 }
  - { id: b-says-ask-twice, event: redirect.ask, node: B, app: app1, to: C, count: 2 }
  - { id: ask-leaves-the-map, event: slotmap.changed, count: 0 }
  - { id: renewals-succeed, event: lock.renewed, app: app1, ttlMs: 30000, count: 3 }
  - { id: split-keys-wait, step: both-keys, error: TRYAGAIN Multiple keys request during rehashing of slot }
  - holds: mutual-exclusion
variants:
  finish:
    duration: 54s
    steps:
      - { id: finish, at: 35s, migrate: { slots: 5968, to: C, pace: 1s, batch: 1 } }
    expect:
      - { id: b-says-moved, event: redirect.moved, node: B, app: app1, to: C, count: 1 }
      - { id: moved-changes-the-map, event: slotmap.changed, app: app1, slot: 5968, node: C, count: 1 }
      - id: waiter-enters-at-once
        event: lock.acquired
        app: app2
        after: { event: hold.left, app: app1 }
        within: 100ms
        count: 1
      - { id: never-lost, event: lock.lost, count: 0 }
      - holds: mutual-exclusion
