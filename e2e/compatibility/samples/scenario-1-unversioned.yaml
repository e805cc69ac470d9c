# A file that names no version is of version 1.
title: RedLock with one node down
topology: { kind: independent, nodes: 3 }
duration: 5s
apps: { app1: {}, app2: {} }
steps:
  - { at: 1s, crash: N3 }
  - { at: 2s, app: app1, lock: stock, kind: redlock, lease: 10s, hold: 500ms }
  - { after: { event: hold.began, nth: 1 }, app: app2, lock: stock, kind: redlock, lease: 10s, hold: 500ms }
expect:
  - { event: hold.began, count: 2 }
  - holds: mutual-exclusion
