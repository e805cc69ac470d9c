version: 1
title: Waiting for a lock
seed: 42
topology: { kind: standalone }
duration: 13s
apps: { app1: {}, app2: {}, app3: {}, app4: {}, app5: {} }
steps:
  - { id: job-1, at: 1s, app: app1, lock: "lock:stock", wait: 10s, hold: 5s }
  - { id: job-2, at: 1s, app: app2, lock: "lock:stock", wait: 10s, hold: 5s }
  - { id: job-3, at: 1s, app: app3, lock: "lock:stock", wait: 10s, hold: 5s }
  - { id: job-4, at: 1s, app: app4, lock: "lock:stock", wait: 10s, hold: 5s }
  - { id: job-5, at: 1s, app: app5, lock: "lock:stock", wait: 10s, hold: 5s }
expect:
  - { id: four-subscribe, event: request.started, operation: subscribe, count: 4 }
  - { id: silence, event: request.started, after: { event: lock.waiting, nth: 8 }, within: 4900ms, count: 0 }
  - { id: all-wake, event: lock.woken, reason: message, after: { event: hold.left }, within: 100ms, count: 4 }
  - { id: two-get-in, event: hold.began, count: 2 }
  - { id: three-give-up, event: lock.gave-up, reason: busy, count: 3 }
  - { id: few-tries, event: request.started, operation: lock.acquire, count: 13 }
  - holds: mutual-exclusion
variants:
  spin:
    steps:
      - { id: job-1, kind: spin }
      - { id: job-2, kind: spin }
      - { id: job-3, kind: spin }
      - { id: job-4, kind: spin }
      - { id: job-5, kind: spin }
    expect:
      - { id: no-channel, event: request.started, operation: subscribe, count: 0 }
      - { id: hundreds, event: request.started, operation: lock.acquire, count: 300..500 }
      - { id: two-get-in, event: hold.began, count: 2 }
      - holds: mutual-exclusion
  one-process:
    apps: { app2: null, app3: null, app4: null, app5: null }
    steps:
      - { id: job-2, app: app1 }
      - { id: job-3, app: app1 }
      - { id: job-4, app: app1 }
      - { id: job-5, app: app1 }
    expect:
      - { id: one-subscription, event: request.started, operation: subscribe, count: 1 }
      - { id: one-wakes, event: lock.woken, after: { event: hold.left }, within: 1s, count: 1 }
      - holds: mutual-exclusion
