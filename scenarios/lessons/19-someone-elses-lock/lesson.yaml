version: 1
number: 19
part: locks
values:
  lease: { of: { event: lock.acquired, app: app1 }, field: ttlMs }
  worked: { from: { event: hold.began, app: app1 }, to: { event: hold.left, app: app1 } }
  deleted: { of: { event: command.replied, app: app1, command: DEL }, field: reply }
  owner: { of: { event: command.replied, command: GET }, field: reply }
  paused: { from: { event: app.frozen }, to: { event: app.thawed } }
  overlap: { from: { event: hold.began, app: app2 }, to: { event: hold.left, app: app1 } }
steps:
  - id: held
    pause: { event: lock.acquired, app: app1 }
    inspect: M
    predict: { options: [waits, gets-in, told], answer: gets-in, claim: second-gets-in }
  - id: two-inside
    pause: { event: hold.began, app: app2, delay: 1s }
    figure: lock-key
  - id: finishing
    pause: { event: hold.left, app: app1 }
    figure: lock-key
    predict: { options: [nothing, error, deletes], answer: deletes, claim: deletes-anothers }
  - id: deleted
    pause: { event: hold.ended, app: app1, delay: 500ms }
    figure: lock-key
  - id: cascade
    pause: { event: hold.ended, app: app2, delay: 1s }
    figure: lock-key
twists:
  - id: check-then-delete
    steps:
      - id: checked
        pause: { event: app.frozen }
        inspect: M
        predict: { options: [deletes, safe], answer: deletes, claim: deletes-anothers }
      - id: too-late
        pause: { event: key.deleted, delay: 500ms }
        figure: lock-key
  - id: lua
    steps:
      - id: scripted
        pause: { event: lock.acquired, app: app1 }
        inspect: M
        predict: { options: [never, once, twice], answer: once, claim: one-overlap }
      - id: spared
        pause: { event: hold.ended, app: app1, delay: 500ms }
        figure: lock-key
      - id: half-cured
        pause: { event: hold.left, app: app3 }
        figure: lock-key
