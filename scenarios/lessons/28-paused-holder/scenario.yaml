version: 1
title: A paused holder, and fencing tokens
seed: 42
topology: { kind: standalone }
duration: 46s
apps:
  app1: {}
  app2: {}
stores:
  db: { data: { stock: 1 } }
steps:
  - id: first
    at: 1s
    app: app1
    lock: "lock:stock"
    do: &buy
      - { read: db.stock, as: left }
      - work: 2s
      - { if: "$left > 0", write: db.stock, add: -1 }
  - { id: pause, at: 2s, freeze: app1, for: 40s }
  - { id: second, at: 5s, app: app2, lock: "lock:stock", do: *buy }
expect:
  - { id: watchdog-on, event: lock.acquired, app: app1, watchdog: true }
  - { id: no-renewal, event: lock.renewed, app: app1, count: 0 }
  - { id: second-gets-in, event: hold.began, app: app2, before: { event: app.thawed }, count: 1 }
  - { id: oversold, store: db.stock, value: -1 }
  - { id: told-too-late, event: lock.lost, app: app1, after: { event: store.written, app: app1 }, count: 1 }
  - violated: mutual-exclusion
variants:
  check-first:
    steps:
      # Java Redisson does not interrupt a holder whose lock is gone.
      - id: first
        onLost: ignore
        do:
          - { read: db.stock, as: left }
          - work: 2s
          - { command: "EXISTS lock:stock", as: held }
          - { if: "$held == 1", write: db.stock, add: -1 }
      - { id: pause, at: null, after: { event: command.replied, command: EXISTS } }
    expect:
      - { id: check-passes, event: step.answered, as: held, reply: 1 }
      - { id: oversold, store: db.stock, value: -1 }
  fencing:
    stores: { db: { fencing: true } }
    steps:
      - id: first
        kind: fenced
        do: &buy-with-token
          - { read: db.stock, as: left, token: $token }
          - work: 2s
          - { if: "$left > 0", write: db.stock, add: -1, token: $token }
      - { id: second, kind: fenced, do: *buy-with-token }
    expect:
      - { id: refused, event: store.refused, app: app1, token: 1, highest: 2, count: 1 }
      - { id: sold-once, store: db.stock, value: 0 }
      - violated: mutual-exclusion
      - holds: fencing-order
