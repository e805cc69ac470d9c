version: 1
number: 32
part: one-node
values:
  keys: { of: { event: step.answered, step: count }, field: reply }
  swept: { count: { event: key.expired }, after: { event: step.fired, step: log-out } }
  took: { from: { event: step.answered, step: log-out }, to: { event: key.expired } }
  evicted: { count: { event: key.evicted } }
  hot: { of: { event: step.answered, step: hot-left }, field: reply }
  refusal: { of: { event: step.answered, step: report-30 }, field: reply }
steps:
  - id: ticking
    pause: { event: step.answered, step: code }
    figure: expiry
    inspect: M
    predict: { options: [deleted, served, lingers], answer: lingers, claim: still-in-memory }
  - { id: overdue, pause: { event: step.answered, step: count }, figure: expiry, inspect: M }
  - { id: lazy, pause: { event: step.answered, step: touch }, figure: expiry, inspect: M }
  - { id: sweep, pause: { event: key.expired }, figure: expiry, inspect: M }
  - { id: swept, pause: { event: step.answered, step: recount }, figure: expiry, inspect: M }
  - id: filling
    pause: { event: step.answered, step: report-10 }
    figure: eviction
    inspect: M
    predict: { options: [refused, reports, idle], answer: reports, claim: only-keys-with-a-ttl-go }
  - { id: evicted, pause: { event: step.answered, step: hot-left }, figure: eviction, inspect: M }
twists:
  - id: lru
    from: { event: step.answered, step: limit }
    steps:
      - id: lru-filling
        pause: { event: step.answered, step: report-10 }
        figure: eviction
        inspect: M
        predict: { options: [stay, go], answer: go, claim: hot-keys-go }
      - { id: lru-done, pause: { event: step.answered, step: hot-left }, figure: eviction, inspect: M }
  - id: lfu
    from: { event: step.answered, step: limit }
    steps:
      - id: lfu-filling
        pause: { event: step.answered, step: report-10 }
        figure: eviction
        inspect: M
        predict: { options: [stay, go], answer: stay, claim: hot-keys-stay }
      - { id: lfu-done, pause: { event: step.answered, step: hot-left }, figure: eviction, inspect: M }
  - id: noeviction
    from: { event: step.answered, step: limit }
    steps:
      - id: strict-filling
        pause: { event: step.answered, step: report-10 }
        figure: eviction
        inspect: M
        predict: { options: [everything, swaps, writes], answer: writes, claim: writes-fail }
      - { id: strict-done, pause: { event: step.answered, step: hot-left }, figure: eviction, inspect: M }
