version: 1
number: 25
part: locks
values:
  ttl: { of: { event: lock.acquired }, field: ttlMs }
  givenBack: { count: { event: lock.released, app: app1 } }
  handover: { from: { event: hold.left, app: app2 }, to: { event: hold.began, app: app1 } }
  renewals: { count: { event: lock.renewed } }
steps:
  - id: asking
    pause: { event: hold.began, app: app2, delay: 500ms }
    predict: { options: [script, transaction, one-by-one], answer: one-by-one, claim: on-b }
  - id: two-taken
    pause: { event: lock.acquired, app: app1, lock: "lock:order" }
    inspect: app1
  - id: third-busy
    pause: { event: lock.gave-up, app: app1 }
    inspect: C
    figure: wait-for
    predict: { options: [keeps, gives-back, majority], answer: gives-back, claim: gives-back }
  - id: given-back
    pause: { event: lock.waiting, app: app1, nth: 2 }
    inspect: app1
    figure: wait-for
  - id: bystander
    pause: { event: hold.began, app: app3 }
    figure: wait-for
  - id: all-three
    pause: { event: hold.began, app: app1 }
    figure: wait-for
twists:
  - id: opposite-orders
    steps:
      - id: one-each
        pause: { event: lock.waiting, app: app1, nth: 2 }
        figure: wait-for
        predict: { options: [ttl, detected, never], answer: never, claim: deadlock }
      - id: deadlocked
        pause: end
        figure: wait-for
  - id: opposite-multi-locks
    steps:
      - id: both-ask
        pause: { event: step.fired, step: checkout }
        predict: { options: [stuck, in-turn], answer: in-turn, claim: both-finish }
      - id: one-has-both
        pause: { event: hold.began, delay: 100ms }
        figure: wait-for
      - id: then-the-other
        pause: { event: hold.began, delay: 100ms }
        figure: wait-for
