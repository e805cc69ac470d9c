version: 1
title: Split-brain under Sentinel
seed: 42
topology: { kind: sentinel, replicas: 2, sentinels: 3, quorum: 2 }
config: { down-after-milliseconds: 2000, failover-timeout: 3000, repl-diskless-sync-delay: 0 }
nodes:
  # So that it is always R2 that is promoted.
  R2: { config: { replica-priority: 10 } }
  # If the first vote splits, only S2 stands again. So R2 is master well before App 2 writes.
  S3: { config: { failover-timeout: 180000 } }
duration: 50s
apps:
  app1: { client: { retryAttempts: 0 } }
  app2: { client: { retryAttempts: 0 } }
steps:
  - { id: count, at: 1s, every: 1s, until: 23s, app: app1, command: "INCR likes" }
  - { id: split, at: 3500ms, partition: [[M, S1, app1]], for: 20s }
  - { id: count-too, at: 20500ms, every: 500ms, until: 23s, app: app2, command: "INCR likes" }
  - { id: what-is-left, at: 49s, node: M, command: "GET likes" }
expect:
  - { id: never-fenced, event: key.written, node: M, after: { event: link.cut }, before: { event: link.healed }, count: 20 }
  - { id: replaced-in-time, event: node.promoted, node: R2, after: { event: link.cut }, within: 13s, count: 1 }
  - { id: app1-is-not-told, event: master.changed, app: app1, node: R2, before: { event: link.healed }, count: 0 }
  - { id: new-master-wins, step: what-is-left, reply: "9" }
  - violated: two-masters
  - violated: lost-write
variants:
  min-replicas:
    config: { min-replicas-to-write: 1, min-replicas-max-lag: 3 }
    expect:
      - { id: still-some, event: key.written, node: M, after: { event: link.cut }, before: { event: link.healed }, count: 2..5 }
      - { step: what-is-left, reply: "9" }
      - violated: lost-write
  replica-on-the-old-side:
    config: { min-replicas-to-write: 1, min-replicas-max-lag: 3 }
    steps: [{ id: split, partition: [[M, R1, S1, app1]] }]
    expect:
      - { id: never-fenced, event: key.written, node: M, after: { event: link.cut }, before: { event: link.healed }, count: 20 }
      - { id: new-master-refuses, step: count-too, error: NOREPLICAS }
      - { step: what-is-left, reply: "3" }
      - violated: lost-write
