version: 1
number: 1
part: routing
values:
  key: { of: { event: request.started, operation: command }, field: key }
  slot: { of: { event: request.started, operation: command }, field: slot }
  node: { of: { event: request.routed, route: slot-map }, field: node }
  answer: { of: { event: step.answered, step: ask-a-node }, field: reply }
  pingBytes: { of: { event: message.sent, label: { type: PING } }, field: label.bytes }
steps:
  - id: first-key
    pause: { event: step.answered, step: first }
    inspect: A
    predict: { options: [blog, neighbour, elsewhere], answer: elsewhere, claim: slot-is-not-568 }
  - id: crc16
    pause: { event: request.started, key: "user:1001" }
    figure: crc16
    inspect: app1
  - id: arrives
    pause: { event: step.answered, step: second }
    inspect: B
  - id: nodes-agree
    pause: { event: step.answered, step: ask-a-node }
    inspect: A
  - id: why-16384
    pause: { event: message.sent, label: { type: PING } }
    inspect: message
twists:
  - id: any-key
    typedKey: "user:1001"
    steps:
      - id: your-key
        pause: { event: step.answered, step: first }
        inspect: app1
