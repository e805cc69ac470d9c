# The default cluster under traffic: each app sends five requests a second, and one holds a lock throughout.
version: 1
seed: 42
topology: { kind: cluster, masters: 3, replicas: 1 }
duration: 10min
apps:
  app1: {}
  app2: {}
steps:
  - { at: 0s, app: app1, traffic: { keys: 100, writes: 0.5 }, every: 200ms }
  - { at: 100ms, app: app2, traffic: { keys: 100, writes: 0.5 }, every: 200ms }
  - { at: 1s, app: app1, lock: order:42, hold: 60min }
