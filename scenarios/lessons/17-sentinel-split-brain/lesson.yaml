version: 1
number: 17
part: sentinel
values:
  accepted: { count: { event: key.written, node: M }, after: { event: link.cut }, before: { event: link.healed } }
  replaced: { from: { event: link.cut }, to: { event: node.promoted } }
  oldCount: { of: { event: key.written, node: M }, field: value.text }
  newCount: { of: { event: key.written, node: R2 }, field: value.text }
  lingered: { from: { event: link.healed }, to: { event: replication.following, node: M } }
  refusal: { of: { event: command.replied, node: M, command: INCR }, field: reply }
  lost: { violated: lost-write, field: writes }
steps:
  - id: rift
    pause: { event: link.cut }
    inspect: M
    predict: { options: [itself, sentinel, never], answer: never, claim: never-fenced }
  - id: two-masters
    pause: { event: node.promoted, delay: 3s }
    inspect: M
  - id: both-write
    pause: { event: step.answered, step: count-too, nth: 6, delay: 100ms }
    figure: { name: ledger, key: likes, rival: R2 }
    predict: { options: [old, new, merged], answer: new, claim: new-master-wins }
  - id: demoted
    pause: { event: replication.following, node: M }
    inspect: M
  - id: lost
    pause: { event: replication.link, node: M, up: true }
    figure: { name: ledger, key: likes, rival: R2 }
twists:
  - id: min-replicas
    refutes: true
    steps:
      - id: guarded
        pause: { event: link.cut }
        inspect: M
        predict: { options: [none, first-seconds, all], answer: first-seconds, claim: still-some }
      - id: refusing
        pause: { event: link.healed }
        figure: { name: ledger, key: likes, rival: R2 }
      - id: fewer-lost
        pause: { event: replication.link, node: M, up: true }
        figure: { name: ledger, key: likes, rival: R2 }
  - id: replica-on-the-old-side
    steps:
      - id: not-alone
        pause: { event: link.cut }
        inspect: M
        predict: { options: [old, new, neither], answer: old, claim: new-master-refuses }
      - id: wrong-way-round
        pause: { event: link.healed }
        figure: { name: ledger, key: likes, rival: R2 }
      - id: all-lost
        pause: end
        figure: { name: ledger, key: likes, rival: R2 }
