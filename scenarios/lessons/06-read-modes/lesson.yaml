version: 1
number: 6
part: routing
values:
  lag: { of: { event: link.slowed }, field: latencyMs }
  reads: { count: { event: step.answered, step: read } }
  stale: { count: { event: step.answered, step: read, reply: "10" } }
  caughtUp: { from: { event: key.written, node: M }, to: { event: key.written, node: R2 } }
  refusal: { of: { event: app.connect-failed }, field: error }
  onR1: { count: { event: command.received, app: app2, node: R1, command: GET } }
  onR2: { count: { event: command.received, app: app2, node: R2, command: GET } }
steps:
  - id: write
    pause: { event: step.answered, step: first-price }
    inspect: app1
  - id: turns
    pause: { event: step.answered, step: calm, nth: 2 }
    figure: reads
    inspect: app1
  - id: lagging
    pause: { event: step.answered, step: new-price }
    inspect: R2
    predict: { options: [own-write, waits, flips], answer: flips, claim: half-are-stale }
  - id: stale
    pause: { event: step.answered, step: read, nth: 6 }
    figure: reads
    inspect: R2
  - id: caught-up
    pause: { event: step.answered, step: later, nth: 2 }
    figure: reads
    inspect: R2
    predict: { options: [slave-random, balancer, master-slave], answer: balancer, claim: slave-with-random-balancer }
  - id: refused
    pause: { event: app.connect-failed }
    inspect: app3
  - id: random
    pause: { event: step.answered, step: random, nth: 8 }
    figure: { name: reads, app: app2 }
    inspect: app2
twists:
  - id: master
    from: { event: link.slowed }
    steps:
      - id: master-set
        pause: { event: step.answered, step: new-price }
        figure: reads
        inspect: app1
        predict: { options: [none, some], answer: none, claim: never-stale }
      - id: master-read
        pause: { event: step.answered, step: read, nth: 6 }
        figure: reads
        inspect: M
  - id: slave
    from: { event: link.slowed }
    steps:
      - id: weighted-set
        pause: { event: step.answered, step: new-price }
        figure: reads
        inspect: app1
        predict: { options: [none, one, three], answer: one, claim: one-in-six }
      - id: weighted-read
        pause: { event: step.answered, step: read, nth: 6 }
        figure: reads
        inspect: R2
  - id: master-slave
    from: { event: link.slowed }
    steps:
      - id: mixed-set
        pause: { event: step.answered, step: new-price }
        figure: reads
        inspect: app1
        predict: { options: [none, three, two], answer: two, claim: one-in-three }
      - id: mixed-read
        pause: { event: step.answered, step: read, nth: 6 }
        figure: reads
        inspect: R2
