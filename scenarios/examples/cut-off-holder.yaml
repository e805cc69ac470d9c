# yaml-language-server: $schema=../scenario.schema.json
version: 1
title: A holder is cut off from Redis
topology: { kind: replication, replicas: 1 }
duration: 20s
apps:
  app1: { client: { lockWatchdogTimeout: 6000 } }
  app2: {}
steps:
  - { at: 1s, app: app1, lock: "lock:stock", hold: 15s }
  - { at: 2s, app: app2, lock: "lock:stock", hold: 3s }
  - { id: fault, after: { event: lock.renewed, app: app1 }, delay: 500ms, cut: [app1, M] }
expect:
  - holds: mutual-exclusion
  - { event: lock.lost, app: app1, reason: deadline, before: { event: key.expired } }
  - { event: hold.ended, app: app2, end: released }
variants:
  brief-cut:
    steps:
      - { id: fault, for: 2s }
    expect:
      - { event: lock.lost, count: 0 }
      - { event: hold.ended, end: released, count: 2 }
  crash:
    steps:
      - { id: fault, cut: null, crash: app1 }
    expect:
      - { event: hold.ended, app: app1, end: crashed }
      - { event: lock.acquired, app: app2, after: { event: key.expired }, within: 100ms }
