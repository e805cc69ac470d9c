version: 1
title: "Full sync: a moving target"
seed: 42
topology: { kind: replication, replicas: 0 }
# A thousandth of Redis's own 256mb, so that kilobytes show what megabytes do.
config: { client-output-buffer-limit: "replica 256kb 0 0", repl-backlog-size: 16kb }
duration: 15s
apps:
  app1: {}
steps:
  - { at: 200ms, node: M, command: "MSET user:1 Ada user:2 Grace user:3 Edsger stock 10" }
  - { at: 1s, join: R1, replicaOf: M }
  # A slow link stands in for the time that a large snapshot takes to make, send and load.
  - { id: big-snapshot, at: 2s, slow: { from: M, to: R1 }, latency: 4s }
  - id: pages
    at: 2100ms
    every: 250ms
    until: 15s
    node: M
    connection: pages
    command: [EVAL, "return redis.call('SET', KEYS[1], string.rep('x', 8000))", 1, page]
  - { id: sale, after: { event: sync.full }, delay: 2s, app: app1, command: "DECR stock" }
  - { after: { event: sync.full }, delay: 4s, heal: [M, R1] }
  - { id: read, after: { event: replication.acked, replica: R1 }, delay: 500ms, node: R1, command: "GET stock" }
expect:
  - { id: one-snapshot, event: sync.full, replica: R1, reason: first, count: 1 }
  - id: master-serves-on
    event: step.answered
    step: sale
    reply: 9
    before: { event: replication.link, node: R1, up: true }
  - { id: snapshot-is-old, event: key.written, node: R1, key: stock, value: { text: "10" }, count: 1 }
  - id: buffer-follows
    event: key.written
    node: R1
    key: stock
    value: { text: "9" }
    after: { event: replication.acked, replica: R1 }
    count: 1
  - { id: caught-up, step: read, reply: "9" }
  - { id: within-the-limit, event: replica.dropped, count: 0 }
variants:
  overflow:
    config: { client-output-buffer-limit: "replica 96kb 0 0" }
    duration: 24s
    steps:
      - { id: pages, until: 24s }
      - id: as-big-again
        after: { event: message.sent, label: { commands: [[PSYNC, "?", "-1"]] }, nth: 2 }
        slow: { from: M, to: R1 }
        latency: 4s
      - { id: read, after: { event: replica.dropped, nth: 2 } }
    expect:
      - { id: dropped, event: replica.dropped, replica: R1, reason: output-buffer, count: 2 }
      - { id: starts-over, event: sync.full, replica: R1, reason: first, count: 2 }
      - { id: never-in-sync, event: replication.link, node: R1, up: true, count: 0 }
      - { id: still-empty, step: read, reply: null }
