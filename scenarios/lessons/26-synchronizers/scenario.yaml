version: 1
title: Semaphore, latch and rate limiter
seed: 42
topology: { kind: standalone }
duration: 31s
apps: { app1: {}, app2: {}, app3: {}, app4: {} }
steps:
  - { id: first, at: 1s, app: app1, lock: exports, kind: semaphore, permits: 2, hold: 4s }
  - { id: second, at: 2s, app: app2, lock: exports, kind: semaphore, permits: 2, hold: 7s }
  - { id: third, at: 3s, app: app3, lock: exports, kind: semaphore, permits: 2, hold: 2s }
  - { id: fourth, at: 3500ms, app: app4, lock: exports, kind: semaphore, permits: 2, hold: 2s }

  - { id: set-count, at: 14s, app: app4, latch: parts, count: 3 }
  - { id: await, at: 14500ms, app: app4, latch: parts }
  - { id: first-part, at: 15s, app: app2, latch: parts, countDown: true }
  - { id: second-part, at: 16s, app: app3, latch: parts, countDown: true }
  - { id: last-part, at: 17s, app: app2, latch: parts, countDown: true }
  - { id: latecomer, at: 18s, app: app3, latch: parts }

  - { id: first-sms, at: 20s, app: app1, limiter: sms, rate: 3, per: 5s }
  - { id: second-sms, at: 23s, app: app2, limiter: sms, rate: 3, per: 5s }
  - { id: third-sms, at: 24s, app: app3, limiter: sms, rate: 3, per: 5s }
  - { id: burst, at: 24300ms, app: app4, limiter: sms, rate: 3, per: 5s, workers: 3 }
expect:
  - { id: only-a-number, event: key.written, key: exports, value: { type: string, text: "0" }, expiresAt: null }
  - { id: two-at-once, event: hold.began, before: { event: hold.left }, count: 2 }
  - { id: one-more, event: hold.began, after: { event: hold.left }, within: 1s, count: 1 }
  - { id: latch-opens, event: latch.passed, app: app4, after: { event: step.fired, step: last-part }, within: 100ms }
  - { id: stays-open, event: latch.passed, app: app3, after: { event: step.fired, step: latecomer }, within: 100ms }
  - { id: slides, event: limiter.granted, after: { event: step.fired, step: burst }, within: 3600ms, count: 1 }
  - { id: first-returns, event: limiter.granted, after: { event: step.fired, step: first-sms }, within: 5100ms, count: 4 }
  - { id: second-returns, event: limiter.granted, after: { event: step.fired, step: second-sms }, within: 5100ms, count: 4 }
  - { id: third-returns, event: limiter.granted, after: { event: step.fired, step: third-sms }, within: 5100ms, count: 4 }
  - { id: all-granted, event: limiter.granted, count: 6 }
  - holds: mutual-exclusion
variants:
  holder-dies:
    duration: 65s
    steps:
      - { at: 4s, crash: app1 }
      - { id: set-count, remove: true }
      - { id: await, remove: true }
      - { id: first-part, remove: true }
      - { id: second-part, remove: true }
      - { id: last-part, remove: true }
      - { id: latecomer, remove: true }
      - { id: first-sms, remove: true }
      - { id: second-sms, remove: true }
      - { id: third-sms, remove: true }
      - { id: burst, remove: true }
    expect:
      - { id: one-at-a-time, event: hold.began, after: { event: app.crashed }, before: { event: hold.left, app: app2 }, count: 0 }
      - { id: gone-for-good, event: key.written, key: exports, value: { text: "2" }, after: { event: app.crashed }, count: 0 }
  expirable:
    duration: 11s
    steps:
      - { id: first, lease: 5s }
      - { id: second, lease: 5s }
      - { id: third, lease: 5s }
      - { id: fourth, lease: 5s }
      - { at: 4s, crash: app1 }
      - { id: set-count, remove: true }
      - { id: await, remove: true }
      - { id: first-part, remove: true }
      - { id: second-part, remove: true }
      - { id: last-part, remove: true }
      - { id: latecomer, remove: true }
      - { id: first-sms, remove: true }
      - { id: second-sms, remove: true }
      - { id: third-sms, remove: true }
      - { id: burst, remove: true }
    expect:
      - { id: reclaimed, event: hold.began, after: { event: app.crashed }, within: 2200ms, count: 1 }
      - { id: no-watchdog, event: lock.renewed, count: 0 }
      - { id: three-inside, violated: mutual-exclusion, count: 1 }
