# yaml-language-server: $schema=../scenario.schema.json
version: 1
title: Tokens tell two holders apart
topology: { kind: standalone }
duration: 8s
apps:
  app1: {}
  app2: {}
steps:
  # The lease runs out during the work, so both are inside. What they write to can refuse the lower token.
  - { at: 1s, app: app1, lock: "lock:stock", kind: fenced, lease: 2s, hold: 5s, onLost: ignore }
  - { at: 2s, app: app2, lock: "lock:stock", kind: fenced, hold: 1s }
expect:
  - violated: mutual-exclusion
  - holds: fencing-order
  - { event: hold.began, app: app2, token: 2 }
