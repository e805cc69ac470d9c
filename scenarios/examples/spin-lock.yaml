# yaml-language-server: $schema=../scenario.schema.json
version: 1
title: A spin lock polls, and subscribes to nothing
topology: { kind: standalone }
duration: 5s
apps:
  app1: {}
  app2: {}
steps:
  - { at: 1s, app: app1, lock: "lock:stock", kind: spin, hold: 2s }
  - { at: 2s, app: app2, lock: "lock:stock", kind: spin, hold: 1s }
expect:
  - holds: mutual-exclusion
  - { event: request.started, operation: subscribe, count: 0 }
  - { event: lock.acquired, app: app2, after: { event: lock.released }, within: 150ms }
