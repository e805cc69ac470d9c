version: 1
title: Split-brain in a cluster
seed: 42
topology: { kind: cluster, masters: 3, replicas: 1 }
config: { repl-diskless-sync-delay: 0 }
duration: 48s
apps:
  app1: { client: { retryAttempts: 0 } }
  app2: {}
steps:
  - { id: count, at: 1s, every: 1s, until: 34s, app: app1, command: "INCR likes" }
  - { id: split, at: 4500ms, partition: [[B, app1]], for: 36s }
  # A request that times out on B is what makes App 2 read the slot map again.
  - { at: 30s, app: app2, command: "GET likes" }
  - { id: count-too, at: 37s, every: 500ms, until: 39s, app: app2, command: "INCR likes" }
  - { id: what-is-left, at: 47s, app: app2, command: "GET likes" }
expect:
  - { id: goes-on, event: key.written, node: B, after: { event: link.cut }, before: { event: link.healed }, count: 15..23 }
  - { id: then-stops, event: cluster.state, node: B, ok: false, before: { event: link.healed }, count: 1 }
  - { id: replaced, event: node.promoted, node: B1, before: { event: link.healed }, count: 1 }
  - { id: higher-epoch-wins, step: what-is-left, reply: "9" }
  - violated: lost-write
variants:
  short-timeout:
    config: { cluster-node-timeout: 2000 }
    expect:
      - { id: a-few, event: key.written, node: B, after: { event: link.cut }, before: { event: link.healed }, count: 2..3 }
      - { step: what-is-left, reply: "9" }
      - violated: lost-write
  short-split:
    steps: [{ id: split, for: 8s }]
    expect:
      - { id: no-failover, event: node.promoted, count: 0 }
      - { id: all-kept, step: what-is-left, reply: "39" }
      - holds: lost-write
