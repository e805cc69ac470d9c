# yaml-language-server: $schema=../scenario.schema.json
version: 1
title: RedLock outlasts the crash of a minority
topology: { kind: independent, nodes: 5 }
duration: 7s
apps:
  app1: {}
  app2: {}
steps:
  - { at: 1s, app: app1, lock: "lock:stock", kind: redlock, hold: 3s }
  - { id: first, at: 2s, crash: N1 }
  - { id: second, at: 2s, crash: N2 }
  - { at: 3s, app: app2, lock: "lock:stock", kind: redlock, hold: 1s }
expect:
  - holds: mutual-exclusion
  - { event: hold.ended, end: released, count: 2 }
variants:
  # Three nodes come back at once with no memory of the lock, and make a second majority.
  forgetful-majority:
    steps:
      - { id: first, crash: null, restart: N1, disk: lost }
      - { id: second, crash: null, restart: N2, disk: lost }
      - { at: 2s, restart: N3, disk: lost }
    expect:
      - { violated: mutual-exclusion, count: 1 }
