version: 1
title: "RedLock: three out of five"
seed: 42
topology: { kind: independent, nodes: 5 }
duration: 16s
apps:
  app1: {}
  app2: {}
steps:
  - { at: 1s, cut: [app1, N4] }
  - { at: 1s, cut: [app1, N5] }
  - { id: job, at: 2s, app: app1, lock: "lock:stock", kind: redlock, lease: 10s, hold: 9s }
  - { id: first-try, at: 3s, app: app2, lock: "lock:stock", kind: redlock, lease: 10s, wait: 0s, hold: 1s }
  - { id: fault, at: 5s, crash: N3 }
  - { id: second-try, at: 7s, app: app2, lock: "lock:stock", kind: redlock, lease: 10s, wait: 0s, hold: 1500ms }
  - { id: holder-dies, at: 9s, crash: app1 }
  - { id: third-try, at: 13s, app: app2, lock: "lock:stock", kind: redlock, lease: 10s, wait: 0s, hold: 2s }
expect:
  - { id: three-grants, event: lock.acquired, app: app1, count: 3 }
  - { id: three-are-enough, event: hold.began, app: app1, count: 1 }
  - { id: masters-never-talk, event: key.written, node: N4, before: { event: step.fired, step: first-try }, count: 0 }
  - { event: message.sent, from: N1, to: N4, count: 0 }
  - { id: minority-is-given-back, event: lock.released, app: app2, before: { event: node.crashed }, count: 2 }
  - { id: rival-stays-out, event: hold.began, app: app2, before: { event: key.expired }, count: 0 }
  - { id: lease-frees-it, event: hold.began, app: app2, count: 1 }
  - holds: mutual-exclusion
variants:
  clock-jump:
    duration: 10s
    steps:
      - { id: fault, crash: null, skew: N3, by: 30s }
      - { id: holder-dies, remove: true }
      - { id: third-try, remove: true }
    expect:
      - { id: expires-early, event: key.expired, node: N3, after: { event: clock.skewed }, within: 1s }
      - { id: holder-is-not-told, event: lock.lost, app: app1, count: 0 }
      - { id: two-holders, violated: mutual-exclusion, count: 1 }
  empty-restart:
    duration: 10s
    steps:
      - { id: fault, for: 500ms }
      - { id: holder-dies, remove: true }
      - { id: third-try, remove: true }
    expect:
      - { id: forgets, event: disk.loaded, node: N3, keys: 0 }
      - { id: holder-is-not-told, event: lock.lost, app: app1, count: 0 }
      - { id: two-holders, violated: mutual-exclusion, count: 1 }
