version: 1
number: 24
part: locks
values:
  handover: { from: { event: hold.left, app: app2 }, to: { event: hold.began, app: app3 } }
  together: { from: { event: hold.left, app: app3 }, to: { event: hold.began, kind: read } }
  overtakers: { count: { event: hold.began, kind: read }, after: { event: lock.waiting, app: app3 } }
  waited: { from: { event: step.fired, step: writer }, to: { event: lock.gave-up } }
steps:
  - id: sharing
    pause: { event: hold.began, app: app2 }
    inspect: M
    figure: reading-room
  - id: at-the-door
    pause: { event: lock.waiting, app: app3, nth: 2 }
    figure: reading-room
    predict: { options: [enters, retries, sleeps], answer: sleeps, claim: no-message-yet }
  - id: one-left
    pause: { event: lock.released, app: app1 }
    figure: reading-room
  - id: writing
    pause: { event: hold.began, app: app3 }
    figure: reading-room
  - id: readers-wait
    pause: { event: lock.waiting, app: app1, delay: 500ms }
    figure: reading-room
    predict: { options: [all, one], answer: all, claim: all-enter }
  - id: all-in
    pause: { event: hold.began, kind: read, nth: 3 }
    figure: reading-room
twists:
  - id: writer-starves
    steps:
      - id: writer-first
        pause: { event: lock.waiting, app: app3, nth: 2 }
        inspect: M
        figure: reading-room
        predict: { options: [queues, walks-in], answer: walks-in, claim: overtaken }
      - id: overtaken
        pause: { event: hold.began, kind: read }
        figure: reading-room
      - id: starved
        pause: { event: lock.gave-up, app: app3 }
        figure: reading-room
  - id: upgrade
    steps:
      - id: only-reader
        pause: { event: hold.began }
        figure: reading-room
        predict: { options: [upgraded, error, stuck], answer: stuck, claim: never-upgrades }
      - id: waits-for-itself
        pause: end
        figure: reading-room
