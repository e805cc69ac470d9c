# Each task holds the lock that the other waits for, and the watchdogs keep both alive.
version: 1
title: Nested locks in opposite orders
topology: { kind: standalone }
duration: 45s
apps: { app1: {}, app2: {} }
steps:
  - { id: first, at: 1s, app: app1, lock: a, do: [{ work: 1s }, { lock: b, hold: 1s }] }
  - { id: second, at: 1s, app: app2, lock: b, do: [{ work: 1s }, { lock: a, hold: 1s }] }
expect:
  - { violated: progress, count: 1 }
  - { event: lock.released, count: 0 }
variants:
  same-order:
    steps: [{ id: second, lock: a, do: [{ work: 1s }, { lock: b, hold: 1s }] }]
    expect: [{ holds: progress }, { event: lock.released, count: 4 }]
  limited-wait:
    steps: [{ id: second, do: [{ work: 1s }, { lock: a, hold: 1s, wait: 20s }] }]
    expect: [{ holds: progress }, { event: lock.gave-up, app: app2, count: 1 }, { event: lock.released, count: 3 }]
