# Commands, locks, a migration and each fault, on a cluster.
version: 1
title: "A sample: 库存 & <locks>"
seed: 7
topology: { kind: cluster, masters: 3, replicas: 1 }
config: { cluster-node-timeout: 5000, repl-diskless-sync-delay: 0 }
nodes: { C1: { config: { appendonly: yes } } }
network: { latency: 2ms, jitter: 0.5ms }
duration: 9s
apps:
  shop: { client: { lockWatchdogTimeout: 3s, timeout: 1000, retryAttempts: 2, readMode: MASTER } }
  rival: { client: &quick { checkLockSyncedSlaves: false } }
  late: { client: *quick }
stores:
  db: { data: { stock: 1 }, fencing: true }
search: { faults: [crash, freeze], targets: nodes, max: 2 }
steps:
  - { id: big, at: 100ms, app: shop, command: "INCRBY n 9007199254740993" }
  - { at: 100ms, app: shop, command: 'SET 名字 "\xff\n"' }
  - { id: bytes, at: 200ms, app: shop, command: [GET, 名字] }
  - { id: wrong-node, at: 200ms, node: A, connection: second, command: "GET foo" }
  - { at: 200ms, node: C, command: "MSET {foo}1 a {foo}2 b {foo}3 c" }
  - { id: spread, at: 300ms, app: shop, command: "MGET {foo}1 missing", split: true }
  - { at: 300ms, every: 100ms, until: 500ms, app: rival, traffic: { keys: 4, writes: 0.8 } }
  - { id: short, at: 500ms, app: shop, lock: report, lease: 500ms, hold: 1s, onLost: ignore }
  - { after: { event: lock.acquired, lock: report }, delay: 100ms, app: rival, lock: report, hold: 200ms, wait: 2s }
  - at: 500ms
    app: shop
    workers: 2
    lock: "lock:stock"
    kind: fenced
    do:
      - { read: db.stock, as: left }
      - work: 100ms
      - { if: "$left > 0", write: db.stock, add: -1, token: $token }
      - { command: "SET buyer:$i $left" }
  - { at: 1s, app: shop, lock: [left, right], kind: fair, hold: 100ms }
  - { at: 1s, app: shop, lock: catalogue, kind: read, workers: 2, hold: 200ms }
  - { at: 1100ms, app: rival, lock: catalogue, kind: write, hold: 100ms }
  - { at: 1s, app: rival, lock: seats, kind: semaphore, permits: 2, workers: 3, hold: 100ms }
  - { at: 1s, app: rival, lock: by-hand, kind: set-nx-px-del, lease: 1s, hold: 100ms }
  - { at: 1s, app: shop, latch: ready, count: 1 }
  - { at: 1200ms, app: rival, latch: ready, wait: 1s }
  - { at: 1400ms, app: shop, latch: ready, countDown: true }
  - { at: 1s, app: shop, limiter: api, rate: 2, per: 500ms, workers: 3 }
  - { at: 2s, migrate: { slots: 12182, to: A, pace: 50ms, batch: 1, stopAfter: 2 } }
  - { id: half-moved, at: 2600ms, node: C, command: "MGET {foo}1 {foo}2 {foo}3" }
  - { at: 2700ms, migrate: { slots: 12182, to: A } }
  - { at: 3s, launch: late }
  - { at: 3500ms, app: late, lock: abandoned, kind: spin, unlock: false }
  - { at: 4s, freeze: A1 }
  - { at: 4200ms, thaw: A1 }
  - { at: 4s, cut: { from: B, to: B1 } }
  - { at: 4s, slow: [C, C1], latency: 20ms, for: 500ms }
  - { at: 4500ms, heal: all }
  - { at: 5s, partition: [[B1, rival]], for: 300ms }
  - { at: 5s, skew: A1, by: -40s, for: 1s }
  - { at: 6s, crash: C1 }
  - { at: 6500ms, restart: C1, disk: power-cut }
  - { at: 7s, join: D, replicaOf: B }
expect:
  - { id: exact, step: big, reply: { int: "9007199254740993" } }
  - { step: bytes, reply: { base64: /wo= } }
  - { step: spread, reply: [a, null] }
  - { step: wrong-node, error: MOVED 12182 }
  - { step: half-moved, error: TRYAGAIN }
  - { store: db.stock, value: 0 }
  - { event: step.skipped, count: 1 }
  - { event: step.failed, count: 0 }
  - { event: request.started, traffic: true, count: 3 }
  - { event: hold.began, lock: seats, count: 3.. }
  - { event: migration.finished, count: 1, before: { event: node.crashed } }
  - { event: node.started, node: C1, after: { event: node.crashed }, within: 1s }
  - { event: replication.following, node: D }
  - { violated: mutual-exclusion, count: 1 }
  - holds: lost-write
variants:
  watchdog:
    steps:
      - { id: short, lease: null }
      - { id: bytes, remove: true }
    expect: [{ holds: mutual-exclusion }]
