version: 1
number: 7
part: locks
values:
  unaware: { from: { event: hold.began, app: app2 }, to: { event: lock.lost, app: app1 } }
steps:
  - id: granted
    pause: { event: lock.acquired, app: app1 }
    inspect: B
  - id: promoted
    pause: { event: node.promoted }
    inspect: B1
  - id: two-holders
    pause: { event: hold.began, app: app2 }
  - id: told
    pause: { event: lock.lost, app: app1 }
    inspect: app1
twists:
  - id: wait-on
    steps:
      - id: withheld
        pause: { event: node.crashed }
        inspect: app1
      - id: one-holder
        pause: end
