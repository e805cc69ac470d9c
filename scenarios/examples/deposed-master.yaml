# yaml-language-server: $schema=../scenario.schema.json
version: 1
title: A master that is cut off takes writes after the Sentinels have replaced it
topology: { kind: sentinel }
config: { down-after-milliseconds: 2000, failover-timeout: 3000, repl-diskless-sync-delay: 0 }
duration: 45s
steps:
  - { at: 1s, partition: [[M]], for: 19s }
  - { at: 18s, every: 500ms, until: 19s, node: M, command: "RPUSH orders cake" }
expect:
  - { violated: two-masters, count: 1 }
  - { violated: lost-write, count: 1 }
variants:
  min-replicas:
    config: { min-replicas-to-write: 1, min-replicas-max-lag: 2 }
    expect:
      - holds: two-masters
      - holds: lost-write
      - { event: node.promoted }
