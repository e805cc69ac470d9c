version: 1
number: 7
part: replication
values:
  delay: { from: { event: message.sent, label: { commands: [[PSYNC, "?", "-1"]] } }, to: { event: sync.full } }
  offset: { of: { event: sync.full }, field: offset }
  left: { of: { event: step.answered, step: sale }, field: reply }
  transfer: { from: { event: sync.full }, to: { event: replication.link, node: R1, up: true } }
  lasted: { from: { event: sync.full }, to: { event: replica.dropped } }
  snapshots: { count: { event: sync.full } }
steps:
  - id: psync
    pause: { event: message.sent, label: { commands: [[PSYNC, "?", "-1"]] } }
    inspect: message
  - id: snapshot
    pause: { event: sync.full }
    inspect: M
    figure: full-sync
    predict: { options: [blocks, refuses, serves], answer: serves, claim: master-serves-on }
  - id: buffered
    pause: { event: step.answered, step: sale }
    figure: full-sync
    predict: { options: [new, old, missing], answer: old, claim: snapshot-is-old }
  - id: loaded
    pause: { event: replication.link, node: R1, up: true }
    inspect: R1
    figure: full-sync
  - id: released
    pause: { event: replication.acked, replica: R1, delay: 20ms }
    figure: full-sync
  - id: streaming
    pause: { event: step.answered, step: read }
    inspect: R1
twists:
  - id: overflow
    from: { event: step.fired, step: big-snapshot }
    steps:
      - id: filling
        pause: { event: sync.full, delay: 1s }
        inspect: M
        figure: full-sync
        predict: { options: [drops, throttles, skips], answer: drops, claim: dropped }
      - id: dropped
        pause: { event: replica.dropped }
        figure: full-sync
      - id: again
        pause: { event: replica.dropped }
        figure: full-sync
