version: 1
title: Keys that travel together
seed: 42
topology: { kind: cluster, masters: 3, replicas: 0 }
duration: 9s
apps:
  app1: {}
steps:
  - { at: 500ms, app: app1, command: "SET user:1001 Grace" }
  - { id: second, at: 1s, app: app1, command: "SET user:1002 Alan" }
  - { id: same-node, at: 2s, app: app1, command: "MGET user:1001 user:1002" }
  - { id: tag, at: 3s, app: app1, command: "SET {user:1001}:cart book" }
  - { id: same-slot, at: 4s, app: app1, command: "MGET user:1001 {user:1001}:cart" }
  - { at: 5s, app: app1, command: "SET user:1000 Ada" }
  - { id: last, at: 6s, app: app1, command: "SET user:1003 Edsger" }
  - id: batch
    at: 7s
    app: app1
    command: "MGET user:1000 user:1001 user:1002 user:1003 {user:1001}:cart"
    split: true
expect:
  - { id: both-on-b, event: key.written, node: B, before: { event: step.fired, step: same-node }, count: 2 }
  - { id: one-node-is-not-enough, step: same-node, error: CROSSSLOT }
  - { id: tag-picks-the-slot, event: request.started, key: "{user:1001}:cart", slot: 5712, count: 1 }
  - { id: one-slot-is-enough, step: same-slot, reply: [Grace, book] }
  - { id: one-mget-per-slot, event: command.received, command: MGET, after: { event: step.fired, step: batch }, count: 4 }
  - id: one-write-per-node
    event: message.sent
    from: app1
    after: { event: step.fired, step: batch }
    before: { event: step.answered, step: batch }
    count: 3
  - { id: merged-in-order, step: batch, reply: [Ada, Grace, Alan, Edsger, book] }
variants:
  braces:
    duration: 14s
    steps:
      - { id: order, at: 9s, app: app1, command: "MSET order{100}:info paid order{100}:items 3" }
      - { id: empty, at: 11s, app: app1, command: "MGET order{}:info order{}:items" }
      - { id: odd, at: 13s, app: app1, command: "MGET order{100}{7} order{}{100} order{x{100}}" }
    expect:
      - { id: tag-can-be-anywhere, step: order, reply: OK }
      - { id: empty-braces-are-no-tag, step: empty, error: CROSSSLOT }
      - { id: first-pair-counts, event: request.started, key: "order{100}{7}", slot: 339, count: 1 }
      - { id: odd-ones-scatter, step: odd, error: CROSSSLOT }
  any-key:
    duration: 10s
    steps:
      - { at: 8s, app: app1, command: "SET order{100}:info paid" }
      - { id: yours, at: 9s, app: app1, command: "MGET invoice{100} order{100}:info" }
    expect:
      - { id: is-answered, event: step.answered, step: yours, count: 1 }
