version: 1
number: 15
part: sentinel
values:
  suspecter: { of: { event: sentinel.sdown, node: M }, field: by, first: true }
  suspected: { from: { event: node.crashed }, to: { event: sentinel.sdown, node: M } }
  judge: { of: { event: sentinel.odown }, field: by, first: true }
  leader: { of: { event: sentinel.elected }, field: node }
  epoch: { of: { event: sentinel.elected }, field: epoch }
  outage: { from: { event: node.crashed }, to: { event: master.changed, app: app1 } }
  oldCount: { count: { event: key.written, node: M } }
  likes: { of: { event: step.answered, step: what-is-left }, field: reply }
  lost: { violated: lost-write, field: writes }
steps:
  - id: crashed
    pause: { event: node.crashed }
    inspect: app1
  - id: sdown
    pause: { event: sentinel.sdown, node: M, delay: 4ms }
    predict: { options: [raft, first, all], answer: first, claim: no-standing-leader }
  - id: odown
    pause: { event: sentinel.odown }
    figure: { name: quorum, quorum: 2 }
  - id: elected
    pause: { event: sentinel.elected }
    figure: { name: quorum, quorum: 2 }
    predict: { options: [r1, r2, r3], answer: r2, claim: freshest-chosen }
  - id: selected
    pause: { event: sentinel.selected }
    figure: replica-ranking
  - id: switched
    pause: { event: master.changed, app: app1, node: R2 }
    inspect: app1
  - id: settled
    pause: { event: step.answered, step: what-is-left }
    inspect: R2
twists:
  - id: priority
    steps:
      - id: preferred
        pause: { event: node.crashed }
        inspect: R1
        predict: { options: [r1, r2], answer: r1, claim: priority-first }
      - id: priority-first
        pause: { event: sentinel.selected }
        figure: replica-ranking
      - id: paid-for
        pause: { event: step.answered, step: what-is-left }
        figure: { name: ledger, key: likes }
