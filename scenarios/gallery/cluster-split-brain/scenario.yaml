version: 1
title: Split-brain in a cluster
seed: 42
topology: { kind: cluster, masters: 3, replicas: 1 }
config: { cluster-node-timeout: 2000, repl-diskless-sync-delay: 0 }
duration: 14s
apps:
  app1: { client: { retryAttempts: 0 } }
steps:
  - { id: count, at: 1s, every: 500ms, until: 7s, app: app1, command: "INCR likes" }
  - { at: 2200ms, partition: [[B, app1]], for: 7s }
  - { id: what-is-left, at: 13s, node: B1, command: "GET likes" }
expect:
  - { id: minority-writes, event: key.written, node: B, after: { event: link.cut }, before: { event: link.healed }, count: 4..7 }
  - { id: minority-stops, event: cluster.state, node: B, ok: false, before: { event: link.healed }, count: 1 }
  - { id: replica-rises, event: node.promoted, node: B1, count: 1 }
  - { id: only-the-replicated-survive, step: what-is-left, reply: "3" }
  - violated: lost-write
