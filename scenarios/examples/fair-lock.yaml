# yaml-language-server: $schema=../scenario.schema.json
version: 1
title: A fair lock serves its waiters in order
topology: { kind: standalone }
duration: 8s
apps:
  app1: {}
  app2: {}
  app3: {}
steps:
  - { at: 1s, app: app1, lock: "lock:stock", kind: fair, hold: 3s }
  - { at: 2s, app: app3, lock: "lock:stock", kind: fair, hold: 1s }
  - { at: 3s, app: app2, lock: "lock:stock", kind: fair, hold: 1s }
expect:
  - holds: mutual-exclusion
  - { event: hold.ended, app: app3, before: { event: lock.acquired, app: app2 } }
  - { event: hold.ended, end: released, count: 3 }
