version: 1
number: 23
part: locks
values:
  receivers: { of: { event: channel.published }, field: receivers }
  handover: { from: { event: hold.left, app: app1 }, to: { event: hold.began, app: app2 } }
  idle: { from: { event: hold.left, app: app1 }, to: { event: hold.began, app: app3 } }
steps:
  - id: first-in-line
    pause: { event: lock.waiting, app: app2 }
    inspect: M
    figure: fair-queue
  - id: three-in-line
    pause: { event: lock.waiting, app: app4, delay: 1s }
    figure: fair-queue
    predict: { options: [all, head, nearest], answer: head, claim: head-wakes }
  - id: head-called
    pause: { event: channel.published }
    figure: fair-queue
    predict: { options: [granted, refused], answer: refused, claim: no-barging }
  - id: turned-away
    pause: { event: lock.gave-up, app: app5 }
    figure: fair-queue
  - id: head-enters
    pause: { event: hold.began, app: app2 }
    figure: fair-queue
  - id: in-order
    pause: { event: hold.began, app: app4 }
    figure: fair-queue
twists:
  - id: waiter-dies
    from: { event: lock.waiting, app: app4 }
    steps:
      - id: head-died
        pause: { event: app.crashed }
        inspect: M
        figure: fair-queue
        predict: { options: [at-once, never, lapses], answer: lapses, claim: place-lapses }
      - id: held-up
        pause: { event: lock.released, app: app1, delay: 2s }
        figure: fair-queue
      - id: skipped
        pause: { event: hold.began, app: app3 }
        figure: fair-queue
