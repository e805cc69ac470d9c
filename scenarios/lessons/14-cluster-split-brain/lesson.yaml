version: 1
number: 14
part: cluster-failure
values:
  accepted: { count: { event: key.written, node: B }, after: { event: link.cut }, before: { event: link.healed } }
  writable: { from: { event: link.cut }, to: { event: cluster.state, node: B, ok: false } }
  replaced: { from: { event: link.cut }, to: { event: node.promoted } }
  oldCount: { of: { event: key.written, node: B }, field: value.text }
  newCount: { of: { event: key.written, node: B1 }, field: value.text }
  lost: { violated: lost-write, field: writes }
steps:
  - id: rift
    pause: { event: link.cut }
    inspect: B
    predict: { options: [refuses, for-a-while, for-ever], answer: for-a-while, claim: goes-on }
  - id: at-risk
    pause: { event: step.answered, step: count, nth: 10 }
    figure: { name: ledger, key: likes, rival: B1 }
  - id: fenced
    pause: { event: cluster.state, node: B, ok: false }
    figure: { name: coverage, node: B }
  - id: other-side
    pause: { event: step.answered, step: count-too }
    inspect: B1
  - id: two-histories
    pause: { event: link.healed }
    inspect: B
    figure: { name: ledger, key: likes, rival: B1 }
    predict: { options: [merged, longer, newer], answer: newer, claim: higher-epoch-wins }
  - id: lost
    pause: { event: replication.link, node: B, up: true }
    figure: { name: ledger, key: likes, rival: B1 }
twists:
  - id: short-timeout
    steps:
      - id: rift-again
        pause: { event: link.cut }
        inspect: B
        figure: { name: ledger, key: likes, rival: B1 }
        predict: { options: [none, a-few, as-many], answer: a-few, claim: a-few }
      - id: fewer-lost
        pause: { event: replication.link, node: B, up: true }
        figure: { name: ledger, key: likes, rival: B1 }
  - id: short-split
    from: { event: link.cut }
    steps:
      - id: heals-early
        pause: { event: link.healed }
        inspect: B
        figure: { name: ledger, key: likes, rival: B1 }
        predict: { options: [kept, lost], answer: kept, claim: all-kept }
      - id: all-kept
        pause: { event: step.answered, step: count, nth: 2, delay: 100ms }
        figure: { name: ledger, key: likes, rival: B1 }
