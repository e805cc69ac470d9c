version: 1
number: 28
part: locks
values:
  ttl: { of: { event: lock.acquired, app: app1 }, field: ttlMs }
  seen: { of: { event: store.read, app: app1 }, field: value }
  stock: { of: { event: store.written }, field: value }
  paused: { from: { event: app.frozen }, to: { event: app.thawed } }
  oldToken: { of: { event: hold.began, app: app1 }, field: token }
  newToken: { of: { event: hold.began, app: app2 }, field: token }
steps:
  - id: held
    pause: { event: store.read, app: app1 }
    inspect: M
    figure: store-race
  - id: frozen
    pause: { event: app.frozen }
    inspect: app1
    predict: { options: [watchdog, expires, connection], answer: expires, claim: second-gets-in }
  - id: expired
    pause: { event: hold.began, app: app2, delay: 1s }
    figure: lock-key
  - id: sold
    pause: { event: hold.ended, app: app2 }
    figure: store-race
    predict: { options: [redis-stops, rereads, writes], answer: writes, claim: oversold }
  - id: oversold
    pause: { event: store.written, app: app1 }
    figure: store-race
twists:
  - id: check-first
    steps:
      - id: checked
        pause: { event: app.frozen }
        predict: { options: [safe, oversold], answer: oversold, claim: oversold }
      - id: check-went-stale
        pause: { event: store.written, app: app1 }
        figure: store-race
  - id: fencing
    steps:
      - id: token
        pause: { event: app.frozen }
        figure: store-race
      - id: higher-token
        pause: { event: hold.ended, app: app2 }
        figure: store-race
        predict: { options: [store, redis, nobody], answer: store, claim: refused }
      - id: refused
        pause: { event: store.refused }
        figure: store-race
