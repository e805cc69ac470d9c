version: 1
number: 2
part: routing
values:
  slot: { of: { event: request.started, operation: command }, field: slot }
  graceSlot: { of: { event: request.started, key: "user:1001" }, field: slot }
  alanSlot: { of: { event: request.started, key: "user:1002" }, field: slot }
  key: { of: { event: request.started, operation: command }, field: key }
  reply: { of: { event: step.answered }, field: reply }
  commands: { count: { event: command.received, command: MGET }, after: { event: step.fired, step: batch } }
  writes: { count: { event: message.sent, from: app1 }, after: { event: step.fired, step: batch } }
steps:
  - id: neighbours
    pause: { event: step.answered, step: second }
    figure: { name: key-slots, match: "*" }
    inspect: B
    predict: { options: [values, crossslot, first], answer: crossslot, claim: one-node-is-not-enough }
  - id: refused
    pause: { event: step.answered, step: same-node }
    figure: { name: key-slots, match: "*" }
    inspect: B
  - id: tagged
    pause: { event: step.answered, step: tag }
    figure: { name: key-slots, match: "*" }
    inspect: B
  - id: together
    pause: { event: step.answered, step: same-slot }
    figure: { name: key-slots, match: "*" }
    inspect: B
  - id: scattered
    pause: { event: step.answered, step: last }
    figure: { name: key-slots, match: "*" }
    inspect: app1
    predict: { options: [per-node, per-key, per-slot], answer: per-slot, claim: one-mget-per-slot }
  - id: split
    pause: { event: step.answered, step: batch }
    figure: { name: key-slots, match: "*" }
    inspect: B
twists:
  - id: braces
    from: { event: step.fired, step: order }
    steps:
      - id: middle
        pause: { event: step.answered, step: order }
        figure: key-slots
        inspect: A
        predict: { options: [same, scattered, invalid], answer: scattered, claim: empty-braces-are-no-tag }
      - id: empty
        pause: { event: step.answered, step: empty }
        figure: key-slots
        inspect: app1
      - id: odd
        pause: { event: step.answered, step: odd }
        figure: key-slots
        inspect: app1
  - id: any-key
    typedKey: "invoice{100}"
    from: { event: step.fired, step: yours }
    steps:
      - id: your-key
        pause: { event: step.answered, step: yours }
        figure: key-slots
        inspect: app1
