# yaml-language-server: $schema=../scenario.schema.json
version: 1
title: A lease that is too short
topology: { kind: standalone }
duration: 12s
apps:
  app1: {}
  app2: {}
steps:
  # Eight seconds of work under a three-second lease, by a task that never looks at its signal.
  - { id: slow-job, at: 1s, app: app1, lock: "lock:stock", lease: 3s, hold: 8s, onLost: ignore }
  - { id: next-job, at: 2s, app: app2, lock: "lock:stock", hold: 2s }
expect:
  - { violated: mutual-exclusion, count: 1 }
variants:
  heeds-the-signal:
    steps:
      - { id: slow-job, onLost: stop }
    expect:
      - holds: mutual-exclusion
      - { event: lock.lost, app: app1, before: { event: lock.acquired, app: app2 } }
  watchdog:
    steps:
      - { id: slow-job, lease: null }
    expect:
      - holds: mutual-exclusion
      - { event: hold.ended, end: released, count: 2 }
