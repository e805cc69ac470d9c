version: 1
number: 20
part: locks
values:
  ttl: { of: { event: lock.acquired }, field: ttlMs }
  holds: { of: { event: lock.acquired }, field: holdCount }
  left: { of: { event: lock.released }, field: holdCount }
  reply: { of: { event: script.ran }, field: reply }
steps:
  - id: asking
    pause: { event: step.fired, step: job }
    inspect: app1
    predict: { options: [setnx, set-nx-px, hash], answer: hash, claim: a-hash }
  - id: granted
    pause: { event: lock.acquired }
    inspect: M
    figure: lock-hash
    predict: { options: [blocks, counts, local], answer: counts, claim: re-enters }
  - id: re-entered
    pause: { event: lock.acquired, holdCount: 2 }
    figure: lock-hash
    predict: { options: [refused, three], answer: refused, claim: other-thread-refused }
  - id: other-thread
    pause: { event: lock.gave-up }
    figure: lock-hash
  - id: inner-unlock
    pause: { event: lock.released, holdCount: 1 }
    figure: lock-hash
  - id: last-unlock
    pause: { event: lock.released, holdCount: 0 }
    figure: lock-hash
twists:
  - id: stranger
    steps:
      - id: not-yours
        pause: { event: lock.acquired }
        figure: lock-hash
        predict: { options: [freed, waits, nothing], answer: nothing, claim: refused }
      - id: untouched
        pause: { event: step.answered, step: unlock }
        figure: lock-hash
      - id: deleted
        pause: { event: step.answered, step: delete }
        figure: lock-hash
      - id: found-out
        pause: { event: lock.lost }
        figure: lock-hash
