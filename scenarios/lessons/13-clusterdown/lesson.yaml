version: 1
number: 13
part: cluster-failure
values:
  reply: { of: { event: step.answered, node: A }, field: reply }
  ownKey: { of: { event: step.answered, step: shard-gone }, field: reply }
  deadKey: { of: { event: step.answered, step: dead-key }, field: reply }
  waited: { from: { event: node.crashed }, to: { event: step.answered, step: masters-gone } }
  epoch: { of: { event: epoch.bumped, node: B1 }, field: configEpoch }
steps:
  - id: healthy
    pause: { event: step.answered }
    inspect: A
  - id: shard-dies
    pause: { event: node.crashed }
    inspect: A
    predict: { options: [survives, refuses, inherits], answer: refuses, claim: all-refused }
  - id: uncovered
    pause: { event: step.answered, step: shard-gone }
    figure: { name: coverage, node: A }
  - id: recovered
    pause: { event: step.answered, step: shard-back }
    figure: { name: coverage, node: A }
  - id: masters-die
    pause: { event: node.crashed }
    inspect: A
    predict: { options: [both, in-turn, neither], answer: neither, claim: no-election }
  - id: no-verdict
    pause: { event: node.pfail, node: B, delay: 4s }
    figure: { name: suspicion, node: B }
  - id: stuck
    pause: { event: step.answered, step: masters-gone }
    figure: { name: coverage, node: A }
twists:
  - id: partial-coverage
    steps:
      - id: shard-dies-again
        pause: { event: node.crashed }
        inspect: A
      - id: partly-up
        pause: { event: step.answered, step: dead-key }
        figure: { name: coverage, node: A }
      - id: masters-die-again
        pause: { event: node.crashed }
        inspect: A
        predict: { options: [serves, refuses], answer: refuses, claim: still-refused }
      - id: still-down
        pause: { event: step.answered, step: masters-gone }
        figure: { name: coverage, node: A }
  - id: takeover
    from: { event: node.crashed, node: C }
    steps:
      - id: taken-over
        pause: { event: epoch.bumped, node: B1 }
        inspect: B1
        predict: { options: [elected, by-hand], answer: elected, claim: the-other-is-elected }
      - id: majority-again
        pause: { event: step.answered, step: masters-gone }
        figure: { name: coverage, node: A }
