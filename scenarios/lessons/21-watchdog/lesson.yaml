version: 1
number: 21
part: locks
values:
  ttl: { of: { event: lock.acquired, app: app1 }, field: ttlMs }
  sinceGrant: { from: { event: lock.acquired, app: app1 }, to: { event: lock.renewed, app: app1 } }
  renewals: { count: { event: lock.renewed, app: app1 } }
  held: { from: { event: hold.began, app: app1 }, to: { event: hold.left, app: app1 } }
  handover: { from: { event: hold.left, app: app1 }, to: { event: hold.began, app: app2 } }
  sinceCrash: { from: { event: app.crashed }, to: { event: hold.began, app: app2 } }
steps:
  - id: held
    pause: { event: lock.acquired, app: app1 }
    inspect: B
    predict: { options: [expires, renewed, server], answer: renewed, claim: never-expires }
  - id: renewed
    pause: { event: lock.renewed, app: app1 }
    inspect: B
  - id: outlived
    pause: { event: lock.renewed, app: app1, nth: 2 }
    inspect: app2
  - id: released
    pause: { event: hold.began, app: app2 }
    inspect: B
twists:
  - id: forgotten-unlock
    refutes: true
    steps:
      - id: task-dies
        pause: { event: hold.abandoned }
        inspect: B
        predict: { options: [freed, expires, forever], answer: forever, claim: waiter-starves }
      - id: renewed-for-nobody
        pause: end
        inspect: B
  - id: crash
    from: { event: lock.renewed, nth: 2 }
    steps:
      - id: crashed
        pause: { event: app.crashed }
        inspect: B
        predict: { options: [at-once, ttl, never], answer: ttl, claim: by-the-ttl }
      - id: expired
        pause: { event: hold.began, app: app2 }
  - id: fixed-lease
    steps:
      - id: leased
        pause: { event: lock.acquired, app: app1 }
        inspect: B
        predict: { options: [renewed, two-holders], answer: two-holders, claim: two-holders }
      - id: lease-ran-out
        pause: { event: hold.left, app: app2 }
        inspect: B
  - id: java-3-16
    from: { event: lock.waiting, nth: 2 }
    steps:
      - id: cut-off
        pause: { event: link.cut }
        inspect: app1
        predict: { options: [resumes, stops], answer: stops, claim: renewal-stops }
      - id: renewal-failed
        pause: { event: lock.renewal-failed }
      - id: never-resumed
        pause: { event: hold.left, app: app1 }
        inspect: B
  - id: keeps-trying
    from: { event: link.cut }
    steps:
      - id: fails-too
        pause: { event: lock.renewal-failed }
        inspect: app1
      - id: resumed
        pause: { event: lock.renewed, app: app1 }
