# Two apps each take a lock every second. Its master crashes, is replaced, and comes back as a replica.
version: 1
topology: { kind: cluster, masters: 3, replicas: 1 }
duration: 10min
apps:
  app1: {}
  app2: {}
steps:
  - { at: 1s, app: app1, lock: "lock:stock", hold: 100ms, every: 1s }
  - { id: second, at: 1500ms, app: app2, lock: "lock:stock", hold: 100ms, every: 1s }
  - { at: 10500ms, crash: B }
  - { at: 45s, restart: B }
expect:
  - { event: node.promoted, node: B1, count: 1 }
  - holds: mutual-exclusion
variants:
  one-minute: { duration: 1min }
  contended:
    duration: 3min
    steps: [{ id: second, at: 1050ms }]
