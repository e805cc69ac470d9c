version: 1
title: Memory, disk and a restart
seed: 42
topology: { kind: replication, replicas: 1 }
nodes:
  M: { config: { save: "" } }
duration: 17s
apps:
  app1: {}
steps:
  - { at: 1s, app: app1, command: "SET order:1 paid" }
  - { at: 1500ms, app: app1, command: "SET order:2 paid" }
  - { id: third, at: 4s, app: app1, command: "SET order:3 paid" }
  - { id: replica-saves, at: 5s, node: R1, command: "BGSAVE" }
  # Just after a second begins, so that an AOF's next fsync is still to come at the power cut.
  - { id: fourth, at: 6200ms, app: app1, command: "SET order:4 paid" }
  - { id: power-cut, at: 6500ms, crash: M }
  - { id: reboot, at: 8s, restart: M, disk: power-cut }
  - { id: left, after: { event: replication.link, node: R1, up: true }, delay: 500ms, node: R1, command: "DBSIZE" }
expect:
  - { id: replica-had-all, event: key.written, node: R1, before: { event: node.crashed }, count: 4 }
  - { id: master-is-empty, event: disk.loaded, node: M, file: none, keys: 0 }
  - { id: new-history, event: sync.full, replica: R1, reason: replid, count: 1 }
  - { id: replica-is-wiped, step: left, reply: 0 }
  - { id: its-file-too, event: rdb.saved, node: R1, reason: sync, keys: 0 }
  - { violated: lost-write, count: 4 }
variants:
  rdb:
    steps: [{ id: master-saves, at: 3s, node: M, command: "BGSAVE" }]
    expect:
      - { id: loads-the-snapshot, event: disk.loaded, node: M, file: rdb, keys: 2 }
      - { id: replica-is-ahead, event: sync.full, replica: R1, reason: ahead, count: 1 }
      - { id: replica-goes-back, step: left, reply: 2 }
      - { violated: lost-write, count: 2 }
  aof:
    nodes:
      M: { config: { appendonly: "yes", appendfsync: everysec } }
    expect:
      - { id: tail-is-lost, event: aof.truncated, node: M, commands: 1 }
      - { id: replays-the-log, event: disk.loaded, node: M, file: aof, keys: 3 }
      - { id: replica-goes-back, step: left, reply: 3 }
      - { violated: lost-write, count: 1 }
  always:
    nodes:
      M: { config: { appendonly: "yes", appendfsync: always } }
    expect:
      - { id: replays-the-log, event: disk.loaded, node: M, file: aof, keys: 4 }
      - { id: still-a-full-sync, event: sync.full, replica: R1, reason: replid, count: 1 }
      - { id: replica-keeps-all, step: left, reply: 4 }
      - holds: lost-write
