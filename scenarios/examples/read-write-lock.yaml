# yaml-language-server: $schema=../scenario.schema.json
version: 1
title: Readers share, and a writer waits for them all
topology: { kind: standalone }
duration: 8s
apps:
  app1: {}
  app2: {}
  app3: {}
steps:
  - { at: 1s, app: app1, lock: "lock:prices", kind: read, hold: 3s }
  - { id: second-reader, at: 2s, app: app2, lock: "lock:prices", kind: read, hold: 3s }
  - { at: 3s, app: app3, lock: "lock:prices", kind: write, hold: 1s }
expect:
  - holds: mutual-exclusion
  - { event: hold.began, kind: read, count: 2, before: { event: hold.left } }
  - { event: hold.began, kind: write, after: { event: hold.left, nth: 2 }, within: 100ms }
variants:
  reader-overstays:
    steps:
      - { id: second-reader, lease: 1s, hold: 5s, onLost: ignore }
    expect:
      - { violated: mutual-exclusion, count: 1 }
