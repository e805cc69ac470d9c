version: 1
number: 5
part: routing
values:
  spread: { from: { event: step.answered, step: meet }, to: { event: member.met, member: D } }
  slot: { of: { event: migration.finished }, field: slot }
  from: { of: { event: migration.finished }, field: from }
  moved: { count: { event: key.migrated } }
  requests: { count: { event: request.started, traffic: true } }
  refilled: { count: { event: key.written }, after: { event: step.answered, step: find-4 } }
steps:
  - { id: stranger, pause: { event: node.started, node: D }, inspect: D }
  - { id: meet, pause: { event: member.met, node: A, member: D }, inspect: A }
  - id: known
    pause: { event: member.met, member: D, nth: 2, delay: 2s }
    inspect: D
    predict: { options: [rebalances, new-keys, nothing], answer: nothing, claim: no-slot-comes-unasked }
  - id: idle
    pause: { event: step.answered, step: size }
    figure: key-homes
    inspect: D
    predict: { options: [quarter, most, all], answer: quarter, claim: a-quarter-moves }
  - { id: moving, pause: { event: migration.finished, nth: 6 }, figure: key-homes, inspect: D }
  - { id: balanced, pause: { event: step.answered, step: tally }, figure: key-homes, inspect: D }
twists:
  - id: mod-n
    steps:
      - id: by-three
        pause: { event: step.answered, step: fill-3 }
        figure: key-homes
        inspect: N1
        predict: { options: [quarter, third, most], answer: most, claim: three-quarters-move }
      - { id: by-four, pause: { event: step.answered, step: refill-4 }, figure: key-homes, inspect: N4 }
