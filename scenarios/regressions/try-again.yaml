# A fenced acquire has two keys, so a half-moved slot answers it TRYAGAIN. A waiter that keeps asking is not at fault.

version: 1
title: A free lock in a half-moved slot
config: { cluster-node-timeout: 1500 }
duration: 90s
apps:
  app1: { client: { lockWatchdogTimeout: 4s } }
  app2: { client: { lockWatchdogTimeout: 4s } }
steps:
  - { at: 500ms, app: app2, lock: job, kind: fenced, hold: 3s }
  - { at: 1s, app: app1, lock: job, kind: fenced }
  - { at: 2s, migrate: { slots: 2906, to: B, batch: 1, stopAfter: 1 } }
  - { at: 34s, migrate: { slots: 2906, to: B } }
  - { id: late, at: 70s, app: app2, lock: job, kind: fenced, lease: 1min, wait: 15s }
  - { id: audit, at: 89.7s, every: 130ms, app: app1, do: [{ work: 1ms }] }
