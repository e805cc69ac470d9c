version: 1
title: Split-brain under Sentinel
seed: 42
topology: { kind: sentinel, replicas: 2, sentinels: 3, quorum: 2 }
config: { down-after-milliseconds: 2000, failover-timeout: 3000, repl-diskless-sync-delay: 0 }
duration: 44s
apps:
  app1: { client: { retryAttempts: 0 } }
steps:
  - { id: count, at: 1s, every: 1s, until: 17s, app: app1, command: "INCR likes" }
  - { at: 3500ms, partition: [[M, S1, app1]], for: 15s }
expect:
  - { id: never-fenced, event: key.written, node: M, after: { event: link.cut }, before: { event: link.healed }, count: 14 }
  - { id: one-replica-rises, event: node.promoted, count: 1 }
  - violated: two-masters
  - violated: lost-write
variants:
  min-replicas:
    nodes: { M: { config: { min-replicas-to-write: 1, min-replicas-max-lag: 2 } } }
    expect:
      - { id: fewer-lost, event: key.written, node: M, after: { event: link.cut }, before: { event: link.healed }, count: 1..4 }
      - violated: lost-write
