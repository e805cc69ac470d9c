version: 1
number: 31
part: one-node
values:
  ada: { of: { event: key.written, key: ada }, field: value.text }
  alan: { of: { event: key.written, key: alan }, field: value.text }
steps:
  - { id: queued, pause: { event: step.answered, step: peek }, figure: transaction, inspect: M }
  - { id: executed, pause: { event: step.answered, step: transfer }, figure: transaction, inspect: M }
  - { id: discarded, pause: { event: step.answered, step: discard }, figure: transaction, inspect: M }
  - id: aborted
    pause: { event: step.answered, step: malformed }
    figure: transaction
    inspect: M
    predict: { options: [rollback, stops, goes-on], answer: goes-on, claim: no-rollback }
  - { id: half-done, pause: { event: step.answered, step: half-done }, figure: transaction, inspect: M }
  - id: watching
    pause: { event: step.answered, step: spend, reply: QUEUED }
    figure: transaction
    inspect: M
    predict: { options: [nil, blocked, both], answer: nil, claim: exec-gives-nil }
  - { id: tripped, pause: { event: step.answered, step: spend, as: done }, figure: transaction, inspect: M }
  - { id: retried, pause: { event: step.answered, step: spend, as: done }, figure: transaction, inspect: M }
twists:
  - id: lua
    from: { event: step.answered, step: refill }
    steps:
      - id: lua-spend
        pause: { event: step.answered, step: lua-spend }
        figure: transaction
        inspect: M
        predict: { options: [rollback, stops, goes-on], answer: stops, claim: stops-without-rollback }
      - { id: lua-half-done, pause: { event: step.answered, step: lua-after }, figure: transaction, inspect: M }
      - { id: lua-malformed, pause: { event: step.answered, step: lua-malformed }, figure: transaction, inspect: M }
