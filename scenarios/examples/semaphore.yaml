# yaml-language-server: $schema=../scenario.schema.json
version: 1
title: A semaphore lets two in at a time
topology: { kind: standalone }
duration: 8s
apps:
  app1: {}
  app2: {}
  app3: {}
steps:
  - { id: first, at: 1s, app: app1, lock: printers, kind: semaphore, permits: 2, hold: 4s }
  - { at: 2s, app: app2, lock: printers, kind: semaphore, permits: 2, hold: 4s }
  - { id: third, at: 3s, app: app3, lock: printers, kind: semaphore, permits: 2, hold: 1s }
expect:
  - holds: mutual-exclusion
  - { event: hold.began, count: 2, before: { event: hold.left } }
  - { event: hold.ended, end: released, count: 3 }
variants:
  # With a lease a permit expires, and nothing tells its holder.
  expiring-permit:
    steps:
      - { id: first, lease: 2500ms }
      - { id: third, lease: 5s }
    expect:
      - { violated: mutual-exclusion, count: 1 }
      - { event: hold.ended, app: app1, end: lost }
