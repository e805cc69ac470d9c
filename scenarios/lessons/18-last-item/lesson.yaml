version: 1
number: 18
part: locks
values:
  seen: { of: { event: store.read, app: app2 }, field: value }
  phones: { of: { event: store.written, store: db.phones }, field: value }
  lease: { of: { event: lock.acquired }, field: ttlMs }
  tries: { count: { event: command.replied, app: app2, key: "lock:tablets" } }
  sinceCrash: { from: { event: app.crashed }, to: { event: lock.gave-up } }
  blocked: { from: { event: app.crashed }, to: { event: lock.acquired, app: app2 } }
steps:
  - id: both-read
    pause: { event: store.read, app: app2 }
    figure: { name: store-race, store: db.phones }
    predict: { options: [one, both, error], answer: both, claim: oversold }
  - id: oversold
    pause: { event: store.written, app: app2 }
    figure: { name: store-race, store: db.phones }
  - id: locked-out
    pause: { event: lock.waiting, app: app2 }
    inspect: M
  - id: sold-once
    pause: { event: hold.ended, app: app2 }
    figure: { name: store-race, store: db.laptops }
  - id: crashed
    pause: { event: app.crashed }
    predict: { options: [disconnect, lease, never], answer: never, claim: never-freed }
  - id: stuck
    pause: { event: lock.gave-up }
    figure: { name: lock-key, lock: "lock:tablets" }
twists:
  - id: one-command
    from: { event: step.fired, step: unlucky }
    steps:
      - id: crashed-again
        pause: { event: app.crashed }
        inspect: M
        predict: { options: [lease, disconnect, never], answer: lease, claim: freed-by-ttl }
      - id: freed
        pause: { event: lock.acquired, app: app2, lock: "lock:tablets", delay: 1s }
        figure: { name: lock-key, lock: "lock:tablets" }
