version: 1
title: A fourth master
seed: 42
topology: { kind: cluster, masters: 3, replicas: 0 }
duration: 24s
apps:
  app1: {}
steps:
  - id: fill
    at: 200ms
    app: app1
    command: "MSET key:0 0 key:1 0 key:2 0 key:3 0 key:4 0 key:5 0 key:6 0 key:7 0 key:8 0 key:9 0 key:10 0 key:11 0 key:12 0 key:13 0 key:14 0 key:15 0 key:16 0 key:17 0 key:18 0 key:19 0 key:20 0 key:21 0 key:22 0 key:23 0 key:24 0 key:25 0 key:26 0 key:27 0 key:28 0 key:29 0 key:30 0 key:31 0 key:32 0 key:33 0 key:34 0 key:35 0 key:36 0 key:37 0 key:38 0 key:39 0 key:40 0 key:41 0 key:42 0 key:43 0 key:44 0 key:45 0 key:46 0 key:47 0"
    split: true
  - { id: traffic, at: 3s, every: 200ms, until: 22s, app: app1, traffic: { keys: 48, writes: 0.3 } }
  - { id: join, at: 3800ms, join: D, meet: false }
  - { id: meet, at: 4200ms, node: D, command: "CLUSTER MEET 127.0.0.1 7000" }
  - { id: size, at: 11s, node: D, command: "DBSIZE" }
  # D is to have the first quarter of each master's slots. These are the ones that hold a key.
  - { id: move-1, at: 12000ms, migrate: { slots: 119, to: D, pace: 150ms } }
  - { id: move-2, at: 12600ms, migrate: { slots: 243, to: D, pace: 150ms } }
  - { id: move-3, at: 13200ms, migrate: { slots: 507, to: D, pace: 150ms } }
  - { id: move-4, at: 13800ms, migrate: { slots: 805, to: D, pace: 150ms } }
  - { id: move-5, at: 14400ms, migrate: { slots: 929, to: D, pace: 150ms } }
  - { id: move-6, at: 15000ms, migrate: { slots: 1161, to: D, pace: 150ms } }
  - { id: move-7, at: 15600ms, migrate: { slots: 1285, to: D, pace: 150ms } }
  - { id: move-8, at: 16200ms, migrate: { slots: 5536, to: D, pace: 150ms } }
  - { id: move-9, at: 16800ms, migrate: { slots: 6657, to: D, pace: 150ms } }
  - { id: move-10, at: 17400ms, migrate: { slots: 6710, to: D, pace: 150ms } }
  - { id: move-11, at: 18000ms, migrate: { slots: 6789, to: D, pace: 150ms } }
  - { id: move-12, at: 18600ms, migrate: { slots: 10961, to: D, pace: 150ms } }
  - { id: move-13, at: 19200ms, migrate: { slots: 10982, to: D, pace: 150ms } }
  # The rest are empty. Moving them one by one would take some 30,000 commands, so D claims them and gossip does the rest.
  - id: claim
    at: 20s
    node: D
    command: "CLUSTER DELSLOTSRANGE 0 1364 5461 6826 10923 12287"
  - { id: claimed, at: 20s, node: D, command: "CLUSTER ADDSLOTSRANGE 0 1364 5461 6826 10923 12287" }
  - { id: tally, at: 23s, node: D, command: "DBSIZE" }
expect:
  - { id: gossip-spreads-it, event: member.met, member: D, before: { event: step.fired, step: size }, count: 3 }
  - { id: joins-empty, step: size, reply: 0 }
  - { id: no-slot-comes-unasked, event: slot.assigned, owner: D, before: { event: step.fired, step: size }, count: 0 }
  - { id: a-quarter-moves, event: key.migrated, to: D, count: 13 }
  - { id: nothing-else-moves, event: key.migrated, count: 13 }
  - { id: no-read-misses, event: command.replied, command: GET, reply: null, count: 0 }
  - { id: no-request-fails, event: request.retrying, count: 0 }
  - { id: d-gets-its-share, step: claimed, reply: OK }
  - holds: lost-write
variants:
  # Four plain nodes, and a client that picks one by CRC16(key) mod 3, then mod 4.
  mod-n:
    topology: { kind: independent, nodes: 4, masters: null, replicas: null }
    duration: 8s
    apps: { app1: null }
    steps:
      - { id: fill, remove: true }
      - { id: traffic, remove: true }
      - { id: join, remove: true }
      - { id: meet, remove: true }
      - { id: size, remove: true }
      - { id: move-1, remove: true }
      - { id: move-2, remove: true }
      - { id: move-3, remove: true }
      - { id: move-4, remove: true }
      - { id: move-5, remove: true }
      - { id: move-6, remove: true }
      - { id: move-7, remove: true }
      - { id: move-8, remove: true }
      - { id: move-9, remove: true }
      - { id: move-10, remove: true }
      - { id: move-11, remove: true }
      - { id: move-12, remove: true }
      - { id: move-13, remove: true }
      - { id: claim, remove: true }
      - { id: claimed, remove: true }
      - { id: tally, remove: true }
      - { id: fill-1, at: 500ms, node: N1, command: "MSET key:4 0 key:5 0 key:8 0 key:9 0 key:12 0 key:16 0 key:22 0 key:25 0 key:28 0 key:30 0 key:33 0 key:35 0 key:38 0 key:41 0 key:42 0 key:45 0 key:46 0" }
      - { id: fill-2, at: 600ms, node: N2, command: "MSET key:2 0 key:3 0 key:10 0 key:13 0 key:14 0 key:17 0 key:18 0 key:20 0 key:23 0 key:26 0 key:29 0 key:32 0 key:34 0 key:37 0 key:40 0 key:44 0" }
      - { id: fill-3, at: 700ms, node: N3, command: "MSET key:0 0 key:1 0 key:6 0 key:7 0 key:11 0 key:15 0 key:19 0 key:21 0 key:24 0 key:27 0 key:31 0 key:36 0 key:39 0 key:43 0 key:47 0" }
      - { id: find-1, at: 2000ms, node: N1, command: "EXISTS key:0 key:4 key:8 key:10 key:14 key:18 key:23 key:27 key:32 key:36 key:41 key:45" }
      - { id: find-2, at: 2100ms, node: N2, command: "EXISTS key:1 key:5 key:9 key:11 key:15 key:19 key:22 key:26 key:33 key:37 key:40 key:44" }
      - { id: find-3, at: 2200ms, node: N3, command: "EXISTS key:2 key:6 key:12 key:16 key:21 key:25 key:29 key:30 key:34 key:38 key:43 key:47" }
      - { id: find-4, at: 2300ms, node: N4, command: "EXISTS key:3 key:7 key:13 key:17 key:20 key:24 key:28 key:31 key:35 key:39 key:42 key:46" }
      - { id: refill-1, at: 3000ms, node: N1, command: "MSET key:0 0 key:10 0 key:14 0 key:18 0 key:23 0 key:27 0 key:32 0 key:36 0" }
      - { id: refill-2, at: 4000ms, node: N2, command: "MSET key:1 0 key:5 0 key:9 0 key:11 0 key:15 0 key:19 0 key:22 0 key:33 0" }
      - { id: refill-3, at: 5000ms, node: N3, command: "MSET key:2 0 key:12 0 key:16 0 key:25 0 key:29 0 key:30 0 key:34 0 key:38 0" }
      - { id: refill-4, at: 6000ms, node: N4, command: "MSET key:3 0 key:7 0 key:13 0 key:17 0 key:20 0 key:24 0 key:28 0 key:31 0 key:35 0 key:39 0 key:42 0 key:46 0" }
    expect:
      - { step: find-1, reply: 4 }
      - { step: find-2, reply: 4 }
      - { step: find-3, reply: 4 }
      - { step: find-4, reply: 0 }
      - { id: three-quarters-move, event: key.written, after: { event: step.answered, step: find-4 }, count: 36 }
