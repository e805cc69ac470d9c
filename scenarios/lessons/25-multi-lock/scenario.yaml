version: 1
title: Several locks at once
seed: 42
topology: { kind: cluster, masters: 3, replicas: 0 }
duration: 11s
apps: { app1: {}, app2: {}, app3: {} }
steps:
  - { id: rival, at: 1s, app: app2, lock: "lock:points", hold: 6s }
  - { id: checkout, at: 2s, app: app1, lock: ["lock:account", "lock:order", "lock:points"], hold: 2s }
  - { id: bystander, at: 4s, app: app3, lock: "lock:order", hold: 1s }
expect:
  - { id: on-a, event: script.ran, app: app1, node: A, keys: ["lock:account"] }
  - { id: on-b, event: script.ran, app: app1, node: B, keys: ["lock:order"] }
  - { id: on-c, event: script.ran, app: app1, node: C, keys: ["lock:points"] }
  - { id: gives-back, event: lock.released, app: app1, before: { event: lock.waiting, app: app1 }, count: 2 }
  - { id: nobody-else-waits, event: lock.waiting, app: app3, count: 0 }
  - { id: all-three, event: hold.began, app: app1, after: { event: hold.left, app: app2 }, within: 100ms, count: 3 }
  - holds: mutual-exclusion
  - holds: progress
variants:
  opposite-orders:
    duration: 65s
    steps:
      - { id: checkout, at: 1s, lock: "lock:account", hold: null, do: [{ work: 1s }, { lock: "lock:order", hold: 2s }] }
      - { id: rival, lock: "lock:order", hold: null, do: [{ work: 2s }, { lock: "lock:account", hold: 2s }] }
    expect:
      - { id: deadlock, violated: progress }
      - { id: never-expires, event: key.expired, count: 0 }
      - { id: never-released, event: lock.released, count: 0 }
  opposite-multi-locks:
    duration: 6s
    apps: { app3: null }
    steps:
      - { id: checkout, at: 1s, lock: ["lock:account", "lock:order"] }
      - { id: rival, lock: ["lock:order", "lock:account"], hold: 2s }
      - { id: bystander, remove: true }
    expect:
      - { id: both-finish, event: hold.ended, end: released, count: 4 }
      - holds: mutual-exclusion
      - holds: progress
