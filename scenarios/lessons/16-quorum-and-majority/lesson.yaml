version: 1
number: 16
part: sentinel
values:
  check: { of: { event: step.answered, step: check }, field: reply }
  leader: { of: { event: sentinel.elected }, field: node }
  epoch: { of: { event: sentinel.elected }, field: epoch }
  outage: { from: { event: node.crashed, node: M }, to: { event: node.promoted } }
steps:
  - id: three-dead
    pause: { event: node.crashed }
    inspect: S1
  - id: master-dies
    pause: { event: node.crashed, node: M }
    inspect: S1
    predict: { options: [fails-over, odown-only, nothing], answer: odown-only, claim: no-leader }
  - id: two-thresholds
    pause: { event: sentinel.odown, delay: 1500ms }
    figure: { name: quorum, quorum: 2 }
  - id: gives-up
    pause: { event: step.answered, step: check }
    figure: { name: quorum, quorum: 2 }
    predict: { options: [one, two, three], answer: one, claim: three-suffice }
  - id: elected
    pause: { event: sentinel.elected }
    figure: { name: quorum, quorum: 2 }
  - id: promoted
    pause: { event: node.promoted }
    inspect: R1
twists:
  - id: four-sentinels
    steps:
      - id: half-dead
        pause: { event: node.crashed, node: M }
        inspect: S1
        predict: { options: [enough, too-few], answer: too-few, claim: half-is-too-few }
      - id: half-is-too-few
        pause: { event: sentinel.odown, delay: 1500ms }
        figure: { name: quorum, quorum: 2 }
  - id: high-quorum
    from: { event: node.crashed, node: M }
    steps:
      - id: majority-alive
        pause: { event: node.started, node: S3 }
        inspect: S3
        predict: { options: [fails-over, stuck], answer: stuck, claim: no-odown }
      - id: no-odown
        pause: end
        figure: { name: quorum, quorum: 4 }
