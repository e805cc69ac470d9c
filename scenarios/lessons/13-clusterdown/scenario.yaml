version: 1
title: CLUSTERDOWN
seed: 42
topology: { kind: cluster, masters: 3, replicas: 1 }
config: { cluster-node-timeout: 2000, repl-diskless-sync-delay: 0 }
duration: 30s
steps:
  - { at: 500ms, node: A, command: "SET user:1000 Ada" }
  - { at: 2s, crash: B, for: 7s }
  - { at: 2s, crash: B1, for: 7s }
  - { id: shard-gone, at: 7s, node: A, command: "GET user:1000" }
  - { id: shard-back, at: 14s, node: A, command: "GET user:1000" }
  - { id: second-fault, at: 15s, crash: B }
  - { at: 15s, crash: C }
  - { id: masters-gone, at: 29s, node: A, command: "GET user:1000" }
expect:
  - { id: all-refused, step: shard-gone, error: CLUSTERDOWN }
  - { id: recovers, step: shard-back, reply: Ada }
  - { id: no-verdict, event: node.fail, after: { event: node.crashed, node: C }, count: 0 }
  - { id: no-election, event: election.started, after: { event: node.crashed, node: C }, count: 0 }
  - { id: still-refused, step: masters-gone, error: CLUSTERDOWN }
variants:
  partial-coverage:
    config: { cluster-require-full-coverage: "no" }
    steps:
      - { id: dead-key, at: 7s, node: A, command: "GET user:1001" }
    expect:
      - { id: live-shards-serve, step: shard-gone, reply: Ada }
      - { id: sent-to-the-dead, step: dead-key, error: "MOVED 5712 127.0.0.1:7001" }
      - { id: still-refused, step: masters-gone, error: CLUSTERDOWN }
  takeover:
    steps:
      - { at: 21s, node: B1, command: "CLUSTER FAILOVER TAKEOVER" }
    expect:
      - { id: no-vote, event: vote.granted, candidate: B1, count: 0 }
      - { id: own-epoch, event: epoch.bumped, node: B1, reason: takeover, count: 1 }
      - { id: the-other-is-elected, event: election.won, node: C1, count: 1 }
      - { id: serves-again, step: masters-gone, reply: Ada }
