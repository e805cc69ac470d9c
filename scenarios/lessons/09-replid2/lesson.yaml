version: 1
number: 9
part: replication
values:
  fork: { of: { event: sync.partial, replica: M }, field: offset }
  oldOffset: { of: { event: replication.advanced, node: M }, field: offset }
  newOffset: { of: { event: replication.advanced, node: R1 }, field: offset }
  behind: { of: { event: replication.advanced, node: R2 }, field: offset }
  sent: { of: { event: sync.partial }, field: bytes }
  read: { of: { event: step.answered, argv: [GET, "coupon:7"] }, field: reply }
steps:
  - id: one-history
    pause: { event: step.answered, nth: 5, delay: 100ms }
    inspect: M
    figure: histories
  - id: promoted
    pause: { event: node.promoted }
    inspect: R1
  - id: branched
    pause: { event: step.answered, step: new-writes, nth: 4 }
    figure: histories
    predict: { options: [full, partial, refuses], answer: partial, claim: sibling-continues }
  - id: sibling
    pause: { event: replication.link, node: R2, up: true, delay: 20ms }
    figure: histories
  - id: old-master
    pause: { event: link.healed }
    figure: histories
    predict: { options: [partial, full], answer: partial, claim: old-master-continues }
  - id: rejoined
    pause: { event: replication.link, node: M, up: true, delay: 20ms }
    figure: histories
twists:
  - id: wrote-on
    from: { event: node.promoted }
    steps:
      - id: diverged
        pause: { event: link.healed }
        inspect: M
        figure: histories
        predict: { options: [partial, merge, full], answer: full, claim: old-master-starts-over }
      - id: past-the-fork
        pause: { event: sync.full }
        figure: histories
      - id: discarded
        pause: { event: step.answered, step: look }
        figure: histories
