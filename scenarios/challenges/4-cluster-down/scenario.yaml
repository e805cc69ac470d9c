version: 1
seed: 42
topology: { kind: cluster, masters: 3, replicas: 2 }
config: { cluster-node-timeout: 2000 }
duration: 30s
apps:
  app1: { client: { retryAttempts: 0 } }
steps:
  - { id: on-a, at: 1s, every: 1s, app: app1, command: "INCR bar" }
  - { at: 1s, every: 1s, app: app1, command: "INCR user:1001" }
  - { at: 1s, every: 1s, app: app1, command: "INCR foo" }
expect:
  # Any failover stops the cluster for a moment. Ten seconds are more than one takes.
  - { id: stays-down, event: key.written, after: { event: step.fired, step: on-a, nth: 20 }, count: 0 }
