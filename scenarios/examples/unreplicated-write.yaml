# yaml-language-server: $schema=../scenario.schema.json
version: 1
title: A failover loses a write that the replica never got
topology: { kind: cluster, masters: 3, replicas: 1 }
config: { cluster-node-timeout: 2000 }
duration: 10s
steps:
  - { id: cut, at: 1s, cut: [B, B1] }
  - { id: write, at: 1100ms, node: B, command: "SET lock:stock sold" }
  - { at: 1500ms, crash: B }
  - { id: read, at: 9s, node: B1, command: "GET lock:stock" }
expect:
  - { violated: lost-write, count: 1 }
  - { step: read, reply: null }
variants:
  replicated:
    steps: [{ id: write, at: 500ms }]
    expect:
      - holds: lost-write
      - holds: two-masters
      - { step: read, reply: sold }
