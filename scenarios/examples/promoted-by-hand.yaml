# yaml-language-server: $schema=../scenario.schema.json
version: 1
title: With no Sentinel, nobody tells the old master that it has been replaced
topology: { kind: replication, replicas: 1 }
duration: 70s
steps:
  - { at: 1s, partition: [[M]], for: 5s }
  - { at: 2s, node: R1, command: "REPLICAOF NO ONE" }
  - { at: 3s, node: R1, command: "SET stock 7" }
expect:
  - { violated: convergence, count: 1 }
variants:
  demoted:
    steps: [{ id: demote, at: 7s, node: M, command: "REPLICAOF 127.0.0.1 7001" }]
    expect:
      - holds: convergence
      - { event: key.written, node: M, key: stock }
