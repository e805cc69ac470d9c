version: 1
title: The watchdog
seed: 42
topology: { kind: cluster, masters: 3, replicas: 1 }
duration: 60s
apps:
  app1: {}
  app2: {}
steps:
  - { id: long-job, at: 1s, app: app1, lock: "lock:stock", hold: 45s }
  - { id: next-job, at: 12s, app: app2, lock: "lock:stock", hold: 8s }
expect:
  - { id: first-renewal, event: lock.renewed, app: app1, after: { event: lock.acquired }, within: 10200ms, count: 1 }
  - { id: renewed-every-10s, event: lock.renewed, app: app1, ttlMs: 30000, count: 4 }
  - { id: never-expires, event: key.expired, count: 0 }
  - { id: handed-over, event: lock.acquired, app: app2, after: { event: hold.left, app: app1 }, within: 100ms, count: 1 }
  - holds: mutual-exclusion
variants:
  forgotten-unlock:
    steps:
      - { id: long-job, hold: 4s, unlock: false }
    expect:
      - { id: renewed-for-nobody, event: lock.renewed, app: app1, after: { event: hold.abandoned }, count: 5 }
      - { id: waiter-starves, event: lock.acquired, app: app2, count: 0 }
  crash:
    steps:
      - { at: 25s, crash: app1 }
    expect:
      - { id: no-renewal-after, event: lock.renewed, app: app1, after: { event: app.crashed }, count: 0 }
      - { id: not-at-once, event: lock.acquired, app: app2, after: { event: app.crashed }, within: 25s, count: 0 }
      - { id: by-the-ttl, event: lock.acquired, app: app2, after: { event: app.crashed }, within: 30s, count: 1 }
      - holds: mutual-exclusion
  fixed-lease:
    steps:
      - { id: long-job, lease: 15s, onLost: ignore }
    expect:
      - { id: no-watchdog, event: lock.renewed, count: 0 }
      - { id: two-holders, violated: mutual-exclusion }
  java-3-16:
    # Without retries, a short cut is enough to fail one renewal. Java tells its holder nothing, so this one works on.
    apps: { app1: { client: { onRenewalError: stop, retryAttempts: 0 } } }
    steps:
      - { id: long-job, onLost: ignore }
      - { at: 20s, cut: [app1, B], for: 6s }
    expect:
      - { id: one-failure, event: lock.renewal-failed, count: 1 }
      - { id: renewal-stops, event: lock.renewed, app: app1, after: { event: lock.renewal-failed }, count: 0 }
      - { id: two-holders, violated: mutual-exclusion }
  keeps-trying:
    apps: { app1: { client: { retryAttempts: 0 } } }
    steps:
      - { at: 20s, cut: [app1, B], for: 6s }
    expect:
      - { id: renewal-fails, event: lock.renewal-failed, count: 1..5 }
      - { id: renewal-resumes, event: lock.renewed, app: app1, after: { event: link.healed }, count: 1..3 }
      - { id: never-lost, event: lock.lost, count: 0 }
      - holds: mutual-exclusion
