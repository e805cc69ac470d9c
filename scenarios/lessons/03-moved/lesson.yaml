version: 1
number: 3
part: routing
values:
  slot: { of: { event: request.started, operation: command }, field: slot }
  movedTo: { of: { event: redirect.moved }, field: to }
  commands: { count: { event: step.answered } }
  redirects: { count: { event: redirect.moved } }
steps:
  - id: direct
    pause: { event: step.answered, step: write }
    inspect: app1
  - id: stale
    pause: { event: migration.finished }
    inspect: B
    predict: { options: [forward, redirect, nil], answer: redirect, claim: b-does-not-forward }
  - id: moved
    pause: { event: slotmap.changed }
    inspect: B
  - id: retried
    pause: { event: step.answered, step: read }
    inspect: app1
    predict: { options: [b, c], answer: c, claim: one-detour }
  - id: learned
    pause: { event: step.answered, step: read }
    inspect: app1
twists:
  - id: no-cache
    steps:
      - id: guessing
        pause: { event: step.answered, step: write }
        inspect: app1
        predict: { options: [time, answers, errors], answer: time, claim: still-correct }
      - id: the-bill
        pause: end
