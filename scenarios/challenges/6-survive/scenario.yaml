version: 1
seed: 42
topology: { kind: sentinel, replicas: 2, sentinels: 3, quorum: 2 }
config: { down-after-milliseconds: 2000, failover-timeout: 3000, repl-diskless-sync-delay: 0 }
duration: 80s
apps:
  app1: { client: { lockWatchdogTimeout: 6000 } }
  app2: { client: { lockWatchdogTimeout: 6000 } }
steps:
  - { at: 1s, every: 1s, app: app1, command: "INCR orders" }
  - { at: 5500ms, crash: M, for: 500ms }
  - { at: 15500ms, partition: [[M, app1]], for: 6s }
  - { at: 38s, app: app2, lock: "lock:stock", hold: 10s, onLost: ignore }
  - { at: 39s, app: app1, lock: "lock:stock", hold: 2s }
  - { at: 39500ms, freeze: app2, for: 8s }
  - { id: death, at: 55500ms, crash: M }
expect:
  - { id: no-loss, holds: lost-write }
  - { id: one-holder, holds: mutual-exclusion }
  - { id: recovers, event: key.written, key: orders, after: { event: step.fired, step: death }, within: 18s }
  - { id: serves, event: key.written, key: orders, value: { text: "50" } }
  - { id: jobs-run, event: hold.began, count: 2 }
