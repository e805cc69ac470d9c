version: 1
title: Reading from replicas
seed: 42
topology: { kind: replication, replicas: 2 }
duration: 9s
apps:
  app1: { client: { readMode: SLAVE, loadBalancer: ROUND_ROBIN } }
  app2: { client: { readMode: SLAVE, loadBalancer: RANDOM } }
  app3: { unchecked: { readMode: SLAVE_RANDOM } }
steps:
  - { id: first-price, at: 500ms, app: app1, command: "SET price 10" }
  - { id: calm, at: 1s, every: 200ms, until: 1200ms, app: app1, command: "GET price" }
  - { id: lag, at: 1500ms, slow: { from: M, to: R2 }, latency: 2s }
  - { id: new-price, at: 2s, app: app1, command: "SET price 20" }
  - { id: read, at: 2200ms, every: 300ms, until: 3700ms, app: app1, command: "GET price" }
  - { id: later, at: 4500ms, every: 300ms, until: 4800ms, app: app1, command: "GET price" }
  - { id: as-in-the-post, at: 5500ms, launch: app3 }
  - { id: random, at: 6s, every: 300ms, until: 8100ms, app: app2, command: "GET price" }
expect:
  - { id: master-serves-no-read, event: command.received, node: M, command: GET, count: 0 }
  - { id: replicas-take-turns, event: command.received, node: R1, app: app1, command: GET, count: 5 }
  - { id: half-are-stale, event: step.answered, step: read, reply: "10", count: 3 }
  - { id: catches-up, step: later, reply: "20" }
  - { id: no-such-mode, event: app.connect-failed, app: app3 }
  - { id: never-reads, event: command.received, app: app3, count: 0 }
  - { id: slave-with-random-balancer, event: request.routed, app: app2, route: replica, count: 8 }
variants:
  master:
    apps: { app1: { client: { readMode: MASTER } } }
    expect:
      - { id: never-stale, step: read, reply: "20" }
      - { id: master-serves-all, event: command.received, node: M, app: app1, command: GET, count: 10 }
  slave:
    apps: { app1: { client: { loadBalancer: { weights: { R1: 5, R2: 1 } } } } }
    expect:
      - { id: one-in-six, event: step.answered, step: read, reply: "10", count: 1 }
  master-slave:
    apps: { app1: { client: { readMode: MASTER_SLAVE } } }
    expect:
      - { id: one-in-three, event: step.answered, step: read, reply: "10", count: 2 }
