version: 1
title: A key finds its node
seed: 42
topology: { kind: cluster, masters: 3, replicas: 1 }
duration: 12s
apps:
  app1: {}
steps:
  - { id: first, at: 500ms, app: app1, command: "SET user:1000 Ada" }
  - { id: second, at: 2s, app: app1, command: "SET user:1001 Grace" }
  - { id: ask-a-node, at: 3s, node: A, command: "CLUSTER KEYSLOT user:1001" }
expect:
  - { id: first-goes-to-a, event: key.written, node: A, key: "user:1000", count: 1 }
  - { id: slot-is-not-568, event: request.started, key: "user:1001", slot: 5712, count: 1 }
  - { id: second-goes-to-b, event: key.written, node: B, key: "user:1001", count: 1 }
  - { id: nodes-agree, step: ask-a-node, reply: 5712 }
  - { id: no-detour, event: redirect.moved, count: 0 }
variants:
  any-key:
    duration: 3s
    steps:
      - { id: first, command: "SET user:1001 hello" }
      - { id: second, at: 1500ms, command: "GET user:1001" }
      - { id: ask-a-node, at: 2500ms }
    expect:
      - { id: found-again, step: second, reply: hello }
      - { id: no-detour, event: redirect.moved, count: 0 }
