# yaml-language-server: $schema=../scenario.schema.json
# One node that loses no write, and a holder that stops when told that its lock may be gone. Every fault is allowed.
version: 1
title: Two apps share a lock on one durable node
topology: { kind: standalone }
config: { appendonly: yes, appendfsync: always }
duration: 60s
apps:
  app1: {}
  app2: {}
steps:
  - { at: 1s, app: app1, lock: "lock:stock", hold: 5s }
  - { at: 2s, app: app2, lock: "lock:stock", hold: 5s }
expect:
  - holds: mutual-exclusion
