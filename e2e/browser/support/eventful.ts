/** Traffic, a move of slots, a failover, two holders in one lock and a partition: something for every view by 12 s. */
export const EVENTFUL = `title: A bad day
config: { cluster-node-timeout: 2000 }
duration: 20s
apps:
  app1: { client: { checkLockSyncedSlaves: false } }
  app2: {}
steps:
  - { at: 100ms, app: app2, traffic: { keys: 20 }, every: 200ms, until: 3s }
  - { at: 200ms, node: C, command: "MSET {foo}1 a {foo}2 b" }
  - { at: 500ms, migrate: { slots: 12182, to: A } }
  - { at: 1s, cut: [B, B1] }
  - { at: 2s, app: app1, lock: "lock:stock", hold: 20s, onLost: ignore }
  - { at: 2500ms, crash: B }
  - { at: 10s, app: app2, lock: "lock:stock", hold: 5s }
  - { at: 11s, partition: [[C]] }
`;
