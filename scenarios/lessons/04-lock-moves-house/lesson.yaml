version: 1
number: 4
part: routing
values:
  slot: { of: { event: request.started, operation: lock.acquire }, field: slot }
  ttl: { of: { event: lock.acquired, app: app1 }, field: ttlMs }
  epoch: { of: { event: epoch.bumped, node: C }, field: configEpoch }
  handover: { from: { event: hold.left, app: app1 }, to: { event: hold.began, app: app2 } }
steps:
  - id: held
    pause: { event: lock.acquired, app: app1 }
    inspect: B
  - id: waiting
    pause: { event: slot.importing }
    inspect: C
    predict: { options: [at-once, key-by-key, lock-blocks], answer: key-by-key, claim: slot-is-split }
  - id: half-moved
    pause: { event: key.migrated }
    inspect: B
  - id: ask
    pause: { event: lock.renewed, app: app1 }
    inspect: B
    predict: { options: [c, b, both], answer: b, claim: b-says-ask-twice }
  - id: ask-again
    pause: { event: lock.renewed, app: app1 }
    inspect: app1
  - id: try-again
    pause: { event: redirect.tryagain }
    inspect: B
twists:
  - id: finish
    from: { event: redirect.tryagain }
    steps:
      - id: handed-over
        pause: { event: migration.finished }
        inspect: C
        predict: { options: [ask, moved, lost], answer: moved, claim: b-says-moved }
      - id: moved
        pause: { event: slotmap.changed, app: app1 }
        inspect: B
      - id: next-holder
        pause: { event: hold.began, app: app2 }
        inspect: C
