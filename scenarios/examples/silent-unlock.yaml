# yaml-language-server: $schema=../scenario.schema.json
version: 1
title: Deleting a dead holder's lock wakes nobody
topology: { kind: standalone }
duration: 40s
apps: { app1: {}, app2: {} }
steps:
  - { at: 1s, app: app1, lock: "lock:stock", hold: 20s }
  - { at: 2s, app: app2, lock: "lock:stock", hold: 1s }
  - { at: 3s, crash: app1 }
  - { id: delete, at: 4s, node: M, command: "DEL lock:stock" }
expect:
  - { violated: progress, count: 1 }
variants:
  announced:
    steps: [{ id: announce, at: 4s, node: M, command: "PUBLISH redisson_lock__channel:{lock:stock} 0" }]
    expect:
      - holds: progress
      - { event: lock.acquired, app: app2, after: { event: step.fired, step: announce }, within: 1s }
