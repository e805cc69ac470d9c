version: 1
number: 11
part: cluster-failure
values:
  bytes: { of: { event: message.sent, from: A, to: B, label: { type: PING } }, field: label.bytes, first: true }
  suspecter: { of: { event: node.pfail }, field: by, first: true }
  suspected: { from: { event: node.crashed }, to: { event: node.pfail } }
  judge: { of: { event: node.fail, via: quorum }, field: by, first: true }
  judged: { from: { event: node.crashed }, to: { event: node.fail } }
  replaced: { from: { event: node.crashed }, to: { event: node.promoted } }
  election: { from: { event: node.fail }, to: { event: node.promoted } }
  frozenFor: { from: { event: node.frozen }, to: { event: node.pfail } }
steps:
  - id: heartbeat
    pause: { event: message.sent, from: A, to: B, label: { type: PING } }
    inspect: message
  - id: crashed
    pause: { event: node.crashed }
    inspect: A
    predict: { options: [at-once, next-ping, timeout], answer: timeout, claim: not-at-once }
  - id: waiting
    pause: { event: node.unanswered, delay: 9s }
    figure: { name: suspicion, node: B }
  - id: pfail
    pause: { event: node.pfail }
    figure: { name: suspicion, node: B }
    predict: { options: [alarm, nothing, promote], answer: nothing, claim: no-alarm }
  - id: fail
    pause: { event: node.fail }
    figure: { name: suspicion, node: B }
  - id: told
    pause: { event: node.fail, delay: 20ms }
    figure: { name: suspicion, node: B }
  - id: replaced
    pause: { event: node.promoted, delay: 200ms }
    inspect: B1
twists:
  - id: short-timeout
    steps:
      - id: crashed-again
        pause: { event: node.crashed }
        figure: { name: suspicion, node: B }
        predict: { options: [sooner, exactly, later], answer: later, claim: not-by-the-timeout }
      - id: replaced-sooner
        pause: { event: node.promoted }
        figure: { name: suspicion, node: B }
  - id: freeze
    steps:
      - id: frozen
        pause: { event: node.frozen }
        inspect: B
        predict: { options: [same, later, never], answer: same, claim: as-for-a-crash }
      - id: same-silence
        pause: { event: node.pfail }
        figure: { name: suspicion, node: B }
  - id: slow-master
    steps:
      - id: stalled
        pause: { event: node.frozen }
        inspect: B
        predict: { options: [carries-on, deposed], answer: deposed, claim: deposed }
      - id: deposed
        pause: { event: replication.following, node: B }
        inspect: B
