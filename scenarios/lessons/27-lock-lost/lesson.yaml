version: 1
number: 27
part: locks
values:
  ttl: { of: { event: lock.acquired, app: app1 }, field: ttlMs }
  took: { from: { event: step.fired, action: lock }, to: { event: hold.began, app: app1 } }
  failover: { from: { event: node.crashed }, to: { event: node.promoted } }
  unaware: { from: { event: hold.began, app: app2 }, to: { event: lock.lost, app: app1 } }
  counted: { of: { event: command.replied, node: M, command: WAIT }, field: reply }
  waited: { from: { event: command.received, node: M, command: WAIT }, to: { event: command.replied, node: M, command: WAIT } }
steps:
  - id: lagging
    pause: { event: link.cut }
    inspect: M
    predict: { options: [at-once, after-replica], answer: at-once, claim: granted-at-once }
  - id: granted
    pause: { event: hold.began, app: app1 }
    figure: lock-copies
  - id: promoted
    pause: { event: master.changed, app: app2, node: R1 }
    inspect: R1
    figure: lock-copies
    predict: { options: [waits, refused, granted], answer: granted, claim: two-holders }
  - id: two-holders
    pause: { event: hold.began, app: app2 }
    figure: lock-copies
    predict: { options: [now, renewal, unlock], answer: renewal, claim: told-late }
  - id: told
    pause: { event: lock.lost, app: app1 }
    inspect: app1
  - id: remedy
    pause: end
twists:
  - id: wait-on
    steps:
      - id: waiting
        pause: { event: command.received, command: WAIT }
        figure: lock-copies
        predict: { options: [undone, withheld, granted], answer: withheld, claim: withheld }
      - id: none-counted
        pause: { event: command.replied, command: WAIT }
        figure: lock-copies
      - id: one-holder
        pause: { event: hold.began, delay: 1s }
        figure: lock-copies
  - id: lagging-replica
    refutes: true
    steps:
      - id: one-counted
        pause: { event: hold.began, app: app1 }
        figure: lock-copies
        predict: { options: [safe, can-be-lost], answer: can-be-lost, claim: two-holders }
      - id: wrong-replica
        pause: { event: hold.began, app: app2 }
        figure: lock-copies
      - id: last-copy
        pause: { event: keyspace.flushed, node: R2 }
        figure: lock-copies
