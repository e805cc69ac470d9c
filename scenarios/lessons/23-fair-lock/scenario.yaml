version: 1
title: The fair lock
seed: 42
topology: { kind: standalone }
duration: 16s
apps: { app1: {}, app2: {}, app3: {}, app4: {}, app5: {} }
steps:
  # The first to queue is the furthest away, so it would lose any race.
  - { at: 500ms, slow: [app2, M], latency: 40ms }
  - { at: 1s, app: app1, lock: "lock:stock", kind: fair, hold: 5500ms }
  - { at: 2s, app: app2, lock: "lock:stock", kind: fair, hold: 2s }
  - { at: 3s, app: app3, lock: "lock:stock", kind: fair, hold: 2s }
  - { at: 4s, app: app4, lock: "lock:stock", kind: fair, hold: 2s }
  - { id: newcomer, after: { event: channel.published }, app: app5, lock: "lock:stock", kind: fair, wait: 0s }
expect:
  - { id: one-wakes, event: lock.woken, reason: message, after: { event: hold.left }, within: 1s, count: 1 }
  - { id: head-wakes, event: lock.woken, app: app2, reason: message, count: 1 }
  - { id: no-barging, event: lock.gave-up, app: app5, before: { event: lock.acquired, app: app2 }, count: 1 }
  - { id: second-in-turn, event: hold.began, app: app3, after: { event: hold.left, app: app2 }, within: 200ms }
  - { id: third-in-turn, event: hold.began, app: app4, after: { event: hold.left, app: app3 }, within: 200ms }
  - holds: mutual-exclusion
variants:
  waiter-dies:
    apps: { app5: null }
    steps:
      - { id: newcomer, remove: true }
      - { at: 6s, crash: app2 }
    expect:
      - { id: nobody-hears, event: channel.published, receivers: 0, before: { event: hold.began, app: app3 }, count: 1 }
      - { id: not-at-once, event: hold.began, after: { event: hold.left }, within: 3s, count: 0 }
      - { id: place-lapses, event: hold.began, app: app3, after: { event: app.crashed }, within: 5200ms, count: 1 }
      - holds: mutual-exclusion
