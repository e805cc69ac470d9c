version: 1
seed: 42
topology: { kind: sentinel, replicas: 2, sentinels: 3, quorum: 2 }
config: { down-after-milliseconds: 2000, failover-timeout: 3000, repl-diskless-sync-delay: 0 }
duration: 60s
apps:
  app1: { client: { retryAttempts: 0 } }
steps:
  - { at: 1s, every: 1s, app: app1, command: "INCR orders" }
expect:
  - { id: lost, violated: lost-write }
