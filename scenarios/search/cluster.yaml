# yaml-language-server: $schema=../scenario.schema.json
# Nothing goes wrong here. `slotscope search` adds faults until two apps are inside the lock at once.
version: 1
title: Two apps share a lock on a cluster
topology: { kind: cluster, masters: 3, replicas: 1 }
config: { cluster-node-timeout: 2000 }
duration: 40s
apps:
  app1: {}
  app2: {}
steps:
  - { at: 1s, app: app1, lock: "lock:stock", hold: 20s }
  - { at: 2s, app: app2, lock: "lock:stock", hold: 5s }
expect:
  - holds: mutual-exclusion
search: { faults: [crash, restart, partition, cut], targets: nodes }
variants:
  # By default a grant counts only once WAIT says that a replica has it.
  no-wait:
    apps:
      app1: { client: { checkLockSyncedSlaves: false } }
      app2: { client: { checkLockSyncedSlaves: false } }
  # A master that restarts still has the lock, so it takes more than that.
  durable:
    config: { appendonly: yes, appendfsync: always }
