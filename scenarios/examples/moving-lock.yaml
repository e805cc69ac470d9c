# yaml-language-server: $schema=../scenario.schema.json
version: 1
title: A held lock moves to another node
topology: { kind: cluster, masters: 3, replicas: 1 }
duration: 45s
apps:
  app1: {}
  app2: {}
steps:
  - { at: 1s, app: app1, lock: "lock:stock", hold: 35s }
  - { at: 2s, app: app2, lock: "lock:stock", hold: 5s }
  # IMPORTING at 12 s, MIGRATING at 16 s, the key at 20 s, the slot at 24 s: one renewal falls in the gap.
  - { at: 12s, migrate: { slots: 5968, to: C, pace: 4s } }
  - { id: ask-the-old-owner, at: 26s, node: B, command: "PTTL lock:stock" }
expect:
  - holds: mutual-exclusion
  - { event: redirect.ask, app: app1, count: 1 }
  - { event: slotmap.changed, app: app1, before: { event: migration.finished }, count: 0 }
  - { event: slotmap.changed, app: app1, node: C, count: 1 }
  - { step: ask-the-old-owner, error: MOVED 5968 }
  - { event: lock.acquired, app: app2, after: { event: hold.left, app: app1 }, within: 100ms }
