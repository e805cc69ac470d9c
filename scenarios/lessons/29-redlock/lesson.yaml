version: 1
number: 29
part: locks
values:
  grants: { count: { event: lock.acquired, app: app1 } }
  took: { from: { event: step.fired, step: job }, to: { event: hold.began, app: app1 } }
  lived: { from: { event: hold.began, app: app1 }, to: { event: key.expired, node: N3 } }
  jump: { of: { event: clock.skewed }, field: byMs }
  down: { from: { event: node.crashed }, to: { event: disk.loaded } }
steps:
  - id: five-masters
    pause: { event: link.cut }
    predict: { options: [told, never], answer: never, claim: masters-never-talk }
  - id: majority
    pause: { event: hold.began, app: app1, delay: 100ms }
    figure: redlock
  - id: minority
    pause: { event: lock.acquired, app: app2, nth: 2 }
    figure: redlock
  - id: one-down
    pause: { event: node.crashed }
    figure: redlock
    predict: { options: [gets-in, stays-out, takes-over], answer: stays-out, claim: rival-stays-out }
  - id: still-out
    pause: { event: lock.acquired, app: app2, nth: 2, delay: 50ms }
    figure: redlock
  - id: expired
    pause: { event: hold.began, app: app2, delay: 100ms }
    figure: redlock
  - id: choosing
    pause: { event: hold.ended, app: app2 }
    figure: redlock
twists:
  - id: clock-jump
    refutes: true
    from: { event: lock.gave-up }
    steps:
      - id: jumped
        pause: { event: key.expired, node: N3 }
        figure: redlock
        predict: { options: [consistent, warned, both], answer: both, claim: two-holders }
      - id: two-majorities
        pause: { event: hold.began, app: app2, delay: 100ms }
        figure: redlock
      - id: clocks
        pause: { event: hold.ended, app: app2 }
        figure: redlock
  - id: empty-restart
    from: { event: lock.gave-up }
    steps:
      - id: forgot
        pause: { event: disk.loaded }
        figure: redlock
        predict: { options: [both, consistent], answer: both, claim: two-holders }
      - id: voted-twice
        pause: { event: hold.began, app: app2, delay: 100ms }
        figure: redlock
