version: 1
seed: 42
topology: { kind: replication, replicas: 1 }
config: { repl-backlog-size: 16kb, repl-timeout: 2, repl-ping-replica-period: 1, repl-diskless-sync-delay: 0 }
duration: 40s
steps:
  - { id: trickle, at: 1s, every: 500ms, node: M, command: "INCR visits" }
  - { at: 10s, every: 100ms, until: 16s, node: M, command: "SET price:1001 19.90" }
  - { at: 24s, every: 10ms, until: 27s, node: M, command: "SET report:latest 'orders 1204, refunds 17, visitors 58210, searches 91377, baskets left 3302, coupons used 415, parcels sent 1187, reviews 96'" }
expect:
  # The sync with which R1 first joined is over before any step.
  - { id: full, event: sync.full, after: { event: step.fired, step: trickle } }
