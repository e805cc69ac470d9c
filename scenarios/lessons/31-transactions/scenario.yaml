version: 1
title: MULTI, EXEC and WATCH
seed: 42
topology: { kind: standalone }
duration: 14s
apps:
  app1: {}
steps:
  - { at: 0s, node: M, connection: cli2, command: "MSET ada 100 alan 0" }
  - { at: 500ms, node: M, connection: cli1, command: "MULTI" }
  - { at: 800ms, node: M, connection: cli1, command: "DECRBY ada 30" }
  - { at: 1100ms, node: M, connection: cli1, command: "INCRBY alan 30" }
  - { id: peek, at: 1400ms, node: M, connection: cli2, command: "GET ada" }
  - { id: transfer, at: 2s, node: M, connection: cli1, command: "EXEC" }

  - { at: 2500ms, node: M, connection: cli1, command: "MULTI" }
  - { at: 2800ms, node: M, connection: cli1, command: "DECRBY ada 70" }
  - { id: discard, at: 3500ms, node: M, connection: cli1, command: "DISCARD" }

  - { at: 4s, node: M, connection: cli1, command: "MULTI" }
  - { at: 4300ms, node: M, connection: cli1, command: "DECRBY ada 10" }
  - { at: 4600ms, node: M, connection: cli1, command: "INCRBY alan" }
  - { id: malformed, at: 5200ms, node: M, connection: cli1, command: "EXEC" }

  - { at: 6s, node: M, connection: cli1, command: "MULTI" }
  - { at: 6300ms, node: M, connection: cli1, command: "DECRBY ada 10" }
  - { at: 6600ms, node: M, connection: cli1, command: "INCRBY alan ten" }
  - { at: 6900ms, node: M, connection: cli1, command: "INCR transfers" }
  - { id: half-done, at: 7500ms, node: M, connection: cli1, command: "EXEC" }

  - id: spend
    at: 8s
    app: app1
    do:
      - command: "WATCH ada"
      - { command: "GET ada", as: left }
      - work: 500ms
      - if: "$left >= 50"
        do:
          - command: "MULTI"
          - command: "DECRBY ada 50"
          - work: 1500ms
          - { command: "EXEC", as: done }
          - work: 1s
          - { if: "$done == nil", retry: 5 }
  - { id: meddle, at: 9500ms, node: M, connection: cli2, command: "DECRBY ada 5" }
expect:
  - { id: queued-is-not-run, step: peek, reply: "100" }
  - { id: runs-together, step: transfer, reply: [70, 30] }
  - { id: malformed-aborts, step: malformed, error: EXECABORT }
  - id: nothing-ran-meanwhile
    event: key.written
    after: { event: step.answered, step: transfer }
    before: { event: step.answered, step: malformed }
    count: 0
  - id: no-rollback
    step: half-done
    reply: [60, { error: ERR value is not an integer or out of range }, 1]
  - { id: money-stays-gone, event: step.answered, step: spend, as: left, reply: "60", count: 1 }
  - { id: watch-does-not-block, step: meddle, reply: 55 }
  - { id: exec-gives-nil, event: step.answered, step: spend, as: done, reply: null, count: 1 }
  - { id: rereads, event: step.answered, step: spend, as: left, reply: "55", count: 1 }
  - { id: retry-succeeds, event: step.answered, step: spend, as: done, reply: [5], count: 1 }
variants:
  lua:
    duration: 20s
    steps:
      - { id: refill, at: 14s, node: M, connection: cli2, command: "MSET ada 60 alan 30" }
      - { at: 14500ms, node: M, connection: cli2, command: "DECRBY ada 5" }
      - id: lua-spend
        at: 15s
        app: app1
        command:
          - EVAL
          - |
            local left = tonumber(redis.call('GET', KEYS[1]))
            if left < 50 then return -1 end
            return redis.call('DECRBY', KEYS[1], 50)
          - 1
          - ada
      - id: lua-half-done
        at: 17s
        app: app1
        command:
          - EVAL
          - |
            redis.call('DECRBY', KEYS[1], 5)
            redis.call('INCRBY', KEYS[2], 'five')
            redis.call('INCR', KEYS[3])
          - 3
          - ada
          - alan
          - transfers
      - { id: lua-after, at: 17500ms, node: M, connection: cli2, command: "MGET ada alan transfers" }
      - id: lua-malformed
        at: 19s
        app: app1
        command: [EVAL, "redis.call('INCR', KEYS[1])\nretrun 1", 1, transfers]
    expect:
      - { id: one-try, step: lua-spend, reply: 5 }
      - { id: script-fails, step: lua-half-done, error: not an integer }
      - { id: stops-without-rollback, step: lua-after, reply: ["0", "30", "1"] }
      - { id: does-not-compile, step: lua-malformed, error: Error compiling script }
