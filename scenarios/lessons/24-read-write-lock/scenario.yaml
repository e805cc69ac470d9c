version: 1
title: The read-write lock
seed: 42
topology: { kind: standalone }
duration: 14s
apps: { app1: {}, app2: {}, app3: {} }
steps:
  - { id: first-reader, at: 1s, app: app1, lock: "lock:prices", kind: read, hold: 4s }
  - { id: second-reader, at: 2s, app: app2, lock: "lock:prices", kind: read, hold: 5s }
  - { id: writer, at: 3s, app: app3, lock: "lock:prices", kind: write, hold: 3s }
  - { id: late-readers, at: 8s, app: app1, lock: "lock:prices", kind: read, hold: 2s, workers: 3 }
expect:
  - { id: readers-share, event: hold.began, kind: read, before: { event: hold.left }, count: 2 }
  - { id: no-message-yet, event: channel.published, before: { event: hold.left, app: app2 }, count: 0 }
  - { id: after-the-last, event: hold.began, kind: write, after: { event: hold.left, app: app2 }, within: 100ms }
  - { id: writer-alone, event: hold.began, after: { event: hold.began, kind: write }, within: 2900ms, count: 0 }
  - { id: all-enter, event: hold.began, kind: read, after: { event: hold.left, app: app3 }, within: 100ms, count: 3 }
  - holds: mutual-exclusion
variants:
  writer-starves:
    duration: 20s
    steps:
      - { id: first-reader, hold: 3s, every: 4s, until: 17s }
      - { id: second-reader, at: 3s, hold: 3s, every: 4s, until: 15s }
      - { id: writer, at: 4500ms, wait: 12s }
      - { id: late-readers, remove: true }
    expect:
      - { id: overtaken, event: hold.began, kind: read, after: { event: lock.waiting, app: app3 }, within: 1s, count: 1 }
      - { id: readers-never-wait, event: lock.waiting, kind: read, count: 0 }
      - { id: never-written, event: hold.began, kind: write, count: 0 }
      - { id: gives-up, event: lock.gave-up, app: app3, count: 1 }
  upgrade:
    duration: 45s
    apps: { app2: null, app3: null }
    steps:
      - { id: first-reader, hold: null, do: [{ work: 2s }, { lock: "lock:prices", kind: write, hold: 1s }] }
      - { id: second-reader, remove: true }
      - { id: writer, remove: true }
      - { id: late-readers, remove: true }
    expect:
      - { id: never-upgrades, event: lock.acquired, kind: write, count: 0 }
      - { id: keeps-waiting, event: lock.waiting, kind: write, count: 3.. }
      - { id: waits-for-itself, violated: progress }
      - { id: never-expires, event: key.expired, count: 0 }
