version: 1
number: 30
part: one-node
values:
  reply: { of: { event: step.answered }, field: reply }
  views: { of: { event: key.written, key: views }, field: value.text }
  bitmapBytes: { of: { event: key.written, key: "signin:7" }, field: value.length }
  estimate: { of: { event: step.answered, step: visitors }, field: reply }
  sketchBytes: { of: { event: key.written, key: visitors }, field: value.length }
steps:
  - id: string
    pause: { event: step.answered, step: too-long }
    figure: { name: value-shape, key: views }
    inspect: M
  - id: hash
    pause: { event: step.answered, step: cart }
    figure: { name: value-shape, key: "cart:7" }
    inspect: M
  - id: list
    pause: { event: step.answered, step: job }
    figure: { name: value-shape, key: jobs }
    inspect: M
  - id: set
    pause: { event: step.answered, step: like-again }
    figure: { name: value-shape, key: "likes:42" }
    inspect: M
  - id: sorted-set
    pause: { event: step.answered, step: top }
    figure: { name: value-shape, key: board }
    inspect: M
  - id: bitmap
    pause: { event: step.answered, step: days }
    figure: { name: value-shape, key: "signin:7" }
    inspect: M
    predict: { options: [grows, fixed, counter], answer: fixed, claim: fixed-size }
  - id: hyperloglog
    pause: { event: step.answered, step: sketch-size }
    figure: { name: value-shape, key: visitors }
    inspect: M
    predict: { options: [geo, hash, zset], answer: zset, claim: geo-is-a-zset }
  - id: geo
    pause: { event: step.answered, step: nearby }
    figure: { name: value-shape, key: shops }
    inspect: M
twists:
  - id: console
    from: { event: step.answered, step: nearby }
    steps:
      - id: your-turn
        pause: { event: step.answered, step: wrong-type }
        figure: { name: value-shape, key: board }
        inspect: M
