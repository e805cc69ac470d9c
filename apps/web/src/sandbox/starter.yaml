version: 1
seed: 42
topology: { kind: cluster, masters: 3, replicas: 1 }
duration: 2min
apps:
  app1: {}
  app2: {}
