version: 1
title: Offsets and the backlog ring
seed: 42
topology: { kind: replication, replicas: 2 }
config: { repl-backlog-size: 256kb, repl-timeout: 2, repl-ping-replica-period: 1 }
duration: 21s
steps:
  - { id: first, at: 500ms, node: M, command: "SET stock 10" }
  # About 20 kB a second.
  - id: pages
    at: 1s
    every: 250ms
    node: M
    command: [EVAL, "return redis.call('SET', KEYS[1], string.rep('x', 5000))", 1, page]
  - { id: gap, at: 10100ms, cut: [M, R2], for: 7s }
expect:
  - { id: link-times-out, event: replica.dropped, replica: R2, reason: timeout, count: 1 }
  - id: ring-overwrites
    event: backlog.changed
    node: M
    after: { event: replica.dropped }
    before: { event: link.healed }
  - { id: continues, event: sync.partial, replica: R2, count: 1 }
  - { id: no-snapshot, event: sync.full, count: 0 }
  - holds: lost-write
variants:
  longer-gap:
    duration: 36s
    steps: [{ id: gap, for: 17s }]
    expect:
      - { id: snapshot, event: sync.full, replica: R2, reason: backlog, count: 1 }
      - { id: cannot-continue, event: sync.partial, count: 0 }
      - holds: lost-write
  smaller-ring:
    config: { repl-backlog-size: 64kb }
    duration: 26s
    expect:
      - { id: snapshot, event: sync.full, replica: R2, reason: backlog, count: 1 }
      - { id: cannot-continue, event: sync.partial, count: 0 }
      - holds: lost-write
