# The default cluster with nothing to do but gossip and replicate.
version: 1
topology: { kind: cluster, masters: 3, replicas: 1 }
duration: 10min
variants:
  6-nodes: { duration: 1min }
  30-nodes: { duration: 1min, topology: { kind: cluster, masters: 15, replicas: 1 } }
  100-nodes: { duration: 1min, topology: { kind: cluster, masters: 50, replicas: 1 } }
