# yaml-language-server: $schema=../scenario.schema.json
version: 1
title: Two MultiLocks in opposite orders do not deadlock
topology: { kind: cluster, replicas: 0 }
duration: 6s
apps:
  app1: {}
  app2: {}
steps:
  - { at: 1s, app: app1, lock: ["lock:stock", "lock:order"], hold: 2s }
  - { at: 1s, app: app2, lock: ["lock:order", "lock:stock"], hold: 2s }
expect:
  - holds: mutual-exclusion
  - { event: hold.ended, end: released, count: 4 }
