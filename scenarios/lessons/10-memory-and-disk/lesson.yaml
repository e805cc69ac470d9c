version: 1
number: 10
part: replication
values:
  saved: { of: { event: rdb.saved, node: R1, reason: command }, field: keys }
  down: { from: { event: node.crashed }, to: { event: disk.loaded } }
  loaded: { of: { event: disk.loaded }, field: keys }
  grace: { from: { event: disk.loaded }, to: { event: keyspace.flushed, node: R1 } }
  lost: { violated: lost-write }
steps:
  - id: two-copies
    pause: { event: step.answered, step: third, delay: 100ms }
    inspect: M
    figure: disks
  - id: snapshot
    pause: { event: step.answered, step: fourth, delay: 100ms }
    figure: disks
  - id: power-cut
    pause: { event: node.crashed, delay: 100ms }
    figure: disks
    predict: { options: [empty, fetches], answer: empty, claim: master-is-empty }
  - id: restarted
    pause: { event: disk.loaded }
    figure: disks
    predict: { options: [backup, keeps, wiped], answer: wiped, claim: replica-is-wiped }
  - id: wiped
    pause: { event: replication.link, node: R1, up: true }
    figure: disks
  - id: moral
    pause: { event: step.answered, step: left }
    inspect: R1
twists:
  - id: rdb
    steps:
      - id: old-snapshot
        pause: { event: node.crashed, delay: 100ms }
        inspect: M
        figure: disks
        predict: { options: [four, two, none], answer: two, claim: replica-goes-back }
      - id: rolled-back
        pause: { event: step.answered, step: left }
        figure: disks
  - id: aof
    steps:
      - id: logged
        pause: { event: step.answered, step: fourth, delay: 100ms }
        inspect: M
        figure: disks
        predict: { options: [four, three], answer: three, claim: replays-the-log }
      - id: replayed
        pause: { event: disk.loaded }
        figure: disks
      - id: last-second
        pause: { event: step.answered, step: left }
        figure: disks
  - id: always
    steps:
      - id: on-disk
        pause: { event: node.crashed, delay: 100ms }
        inspect: M
        figure: disks
        predict: { options: [partial, full], answer: full, claim: still-a-full-sync }
      - id: nothing-lost
        pause: { event: step.answered, step: left }
        figure: disks
