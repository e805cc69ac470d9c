version: 1
number: 26
part: locks
values:
  permits: { of: { event: hold.began }, field: permits }
  free: { of: { event: key.written, key: exports }, field: value.text }
  receivers: { of: { event: channel.published }, field: receivers }
  count: { of: { event: latch.set }, field: count }
  left: { of: { event: latch.counted-down }, field: count }
  lease: { of: { event: lock.acquired }, field: ttlMs }
  sinceCrash: { from: { event: app.crashed }, to: { event: hold.began } }
  firstAt: { from: { event: app.started }, to: { event: limiter.granted, app: app1 } }
  secondAt: { from: { event: app.started }, to: { event: limiter.granted, app: app2 } }
  thirdAt: { from: { event: app.started }, to: { event: limiter.granted, app: app3 } }
steps:
  - id: asking
    pause: { event: step.fired, step: first }
    predict: { options: [owners, keys, number], answer: number, claim: only-a-number }
  - id: full
    pause: { event: lock.waiting, app: app4, delay: 100ms }
    inspect: M
    figure: permits
  - id: handed-on
    pause: { event: hold.began, delay: 100ms }
    figure: permits
  - id: counting
    pause: { event: latch.counted-down, count: 1 }
    figure: latch
  - id: opened
    pause: { event: latch.passed, app: app4, delay: 100ms }
    figure: latch
    predict: { options: [passes, hangs], answer: passes, claim: stays-open }
  - id: late
    pause: { event: latch.passed, app: app3 }
    figure: latch
  - id: used-up
    pause: { event: limiter.granted, app: app3 }
    inspect: app4
    predict: { options: [reset, slide, drip], answer: slide, claim: slides }
  - id: slid
    pause: { event: limiter.granted, nth: 3 }
    figure: rate-window
twists:
  - id: holder-dies
    steps:
      - id: died
        pause: { event: app.crashed }
        inspect: M
        figure: permits
        predict: { options: [at-once, ttl, never], answer: never, claim: gone-for-good }
      - id: leaked
        pause: end
        figure: permits
  - id: expirable
    steps:
      - id: leased
        pause: { event: app.crashed }
        inspect: app3
        figure: permits
      - id: reclaimed
        pause: { event: hold.began, delay: 100ms }
        figure: permits
        predict: { options: [expires, renewed], answer: expires, claim: three-inside }
      - id: one-too-many
        pause: { event: hold.began }
        figure: permits
