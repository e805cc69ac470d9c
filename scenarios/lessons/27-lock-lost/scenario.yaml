version: 1
title: A lock lost in a failover
seed: 42
# S1 notices first and needs nobody to agree, so no split vote delays the failover.
topology: { kind: sentinel, replicas: 1, sentinels: 3, quorum: 1 }
config: { down-after-milliseconds: 10000 }
nodes:
  S1: { config: { down-after-milliseconds: 2000 } }
duration: 18s
apps:
  app1: { client: { checkLockSyncedSlaves: false } }
  app2: {}
steps:
  - { id: lag, at: 1s, cut: [M, R1] }
  - { at: 2s, app: app1, lock: "lock:stock", hold: 14s, onLost: ignore }
  - { at: 3500ms, crash: M }
  - { id: rival, after: { event: master.changed, app: app2, node: R1 }, delay: 1s, app: app2, lock: "lock:stock", hold: 7s }
expect:
  - { id: granted-at-once, event: lock.acquired, app: app1, before: { event: node.crashed }, count: 1 }
  - { id: never-replicated, event: key.written, node: R1, before: { event: node.promoted }, count: 0 }
  - { id: two-holders, violated: mutual-exclusion, count: 1 }
  - { id: told-late, event: lock.lost, app: app1, reason: gone, after: { event: hold.began, app: app2 }, count: 1 }
variants:
  wait-on:
    apps: { app1: { client: { checkLockSyncedSlaves: true } } }
    duration: 34s
    expect:
      - { id: counts-none, event: command.replied, node: M, command: WAIT, reply: 0 }
      - { id: withheld, event: lock.acquired, before: { event: node.promoted }, count: 0 }
      - { id: both-get-a-turn, event: hold.ended, end: released, count: 2 }
      - { id: one-holder, holds: mutual-exclusion }
  lagging-replica:
    topology: { replicas: 2 }
    nodes:
      R1: { config: { replica-priority: 10 } }
    apps: { app1: { client: { checkLockSyncedSlaves: true } } }
    expect:
      - { id: counts-one, event: command.replied, node: M, command: WAIT, reply: 1 }
      - { id: granted, event: lock.acquired, app: app1, before: { event: node.crashed }, count: 1 }
      - { id: the-other-is-promoted, event: node.promoted, node: R1, count: 1 }
      - { id: good-copy-is-wiped, event: keyspace.flushed, node: R2, count: 1 }
      - { id: two-holders, violated: mutual-exclusion, count: 1 }
