# What every seed of a search pays: a cluster is formed, two apps connect, and Lua starts for the first lock.
version: 1
topology: { kind: cluster, masters: 3, replicas: 1 }
duration: 100ms
apps:
  app1: {}
  app2: {}
steps:
  - { app: app1, lock: "lock:stock" }
expect:
  - { event: lock.released, count: 1 }
