version: 1
number: 8
part: replication
values:
  head: { of: { event: replication.advanced, node: M }, field: offset }
  stuck: { of: { event: replication.advanced, node: R2 }, field: offset }
  oldest: { of: { event: backlog.changed, node: M }, field: firstOffset }
  away: { from: { event: link.cut }, to: { event: link.healed } }
  wanted: { of: { event: message.sent, from: R2, label: { handshake: true } }, field: label.commands.0.2 }
  missed: { of: { event: sync.partial }, field: bytes }
  recovery: { from: { event: link.healed }, to: { event: replication.link, node: R2, up: true } }
steps:
  - id: offsets
    pause: { event: step.fired, step: pages, nth: 16, delay: 100ms }
    figure: backlog
  - id: cut
    pause: { event: link.cut }
    inspect: M
  - id: dropped
    pause: { event: replica.dropped, delay: 20ms }
    figure: backlog
    predict: { options: [grows, overwrites, blocks], answer: overwrites, claim: ring-overwrites }
  - id: healed
    pause: { event: link.healed }
    figure: backlog
    predict: { options: [snapshot, nothing, gap], answer: gap, claim: continues }
  - id: continued
    pause: { event: sync.partial }
    figure: backlog
  - id: caught-up
    pause: { event: replication.link, node: R2, up: true, delay: 20ms }
    figure: backlog
twists:
  - id: longer-gap
    from: { event: step.fired, step: pages, nth: 32 }
    steps:
      - id: long-outage
        pause: { event: replica.dropped, delay: 20ms }
        figure: backlog
        predict: { options: [gap, what-is-left, snapshot], answer: snapshot, claim: snapshot }
      - id: lapped
        pause: { event: sync.full }
        figure: backlog
      - id: reloaded
        pause: { event: replication.link, node: R2, up: true, delay: 20ms }
        figure: backlog
  - id: smaller-ring
    from: { event: step.fired, step: pages, nth: 32 }
    steps:
      - id: small-ring
        pause: { event: link.cut }
        figure: backlog
        predict: { options: [snapshot, gap], answer: snapshot, claim: snapshot }
      - id: too-small
        pause: { event: sync.full }
        figure: backlog
