# The target stops importing, so the source's ASK is answered with a MOVED back to it. No client could get the lock.

version: 1
title: A free lock that two masters pass back and forth
config: { cluster-node-timeout: 1500 }
duration: 90s
apps:
  app1: { client: { lockWatchdogTimeout: 4s } }
  app2: { client: { lockWatchdogTimeout: 4s } }
steps:
  - { at: 500ms, app: app2, lock: job, lease: 4s, unlock: false }
  - { at: 1s, app: app1, lock: job }
  - { at: 2s, migrate: { slots: 2906, to: B, batch: 1, stopAfter: 1 } }
  - { at: 3s, node: B, command: CLUSTER SETSLOT 2906 STABLE }
  - { at: 20s, node: A, command: CLUSTER SETSLOT 2906 STABLE }
  - { id: late, at: 70s, app: app2, lock: job, lease: 1min, wait: 15s }
  - { id: audit, at: 89.7s, every: 130ms, app: app1, do: [{ work: 1ms }] }
