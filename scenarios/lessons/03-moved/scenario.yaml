version: 1
title: The map is out of date
seed: 42
topology: { kind: cluster, masters: 3, replicas: 1 }
duration: 20s
apps:
  app1: {}
steps:
  - { id: write, at: 1s, app: app1, command: "SET user:1001 Grace" }
  - { id: move, at: 3s, migrate: { slots: 5712, to: C, pace: 500ms } }
  - { id: read, at: 7s, every: 1s, until: 18s, app: app1, command: "GET user:1001" }
expect:
  - { id: b-redirects, event: redirect.moved, node: B, app: app1, to: C, count: 1 }
  - id: b-does-not-forward
    event: message.sent
    from: B
    to: C
    label: { kind: commands }
    after: { event: migration.finished }
    count: 0
  - { id: map-learns, event: slotmap.changed, slot: 5712, node: C, count: 1 }
  - { id: one-detour, event: redirect.moved, count: 1 }
  - { id: value-follows-its-slot, step: read, reply: Grace }
variants:
  no-cache:
    apps: { app1: { client: { slotCache: false } } }
    expect:
      # Each of the 13 commands misses with probability 2/3: fewer than two misses happen on 1 seed in 59,000.
      - { id: many-detours, event: redirect.moved, count: 2..13 }
      - { id: never-learns, event: slotmap.changed, count: 0 }
      - { id: still-correct, step: read, reply: Grace }
