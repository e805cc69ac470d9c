version: 1
title: Inside RLock
seed: 42
topology: { kind: standalone }
duration: 12s
apps: { app1: {}, app2: {} }
steps:
  - id: job
    at: 1s
    app: app1
    lock: "lock:stock"
    do:
      - work: 3s
      - { lock: "lock:stock", hold: 4s }
      - work: 1s
  - { id: other-thread, at: 6s, app: app1, lock: "lock:stock", wait: 0s }
expect:
  - { id: a-hash, event: key.written, key: "lock:stock", value: { type: hash, length: 1 } }
  - { id: no-setnx, event: command.received, command: SETNX, count: 0 }
  - { id: re-enters, event: lock.acquired, holdCount: 2, count: 1 }
  - { id: other-thread-refused, event: lock.gave-up, app: app1, reason: busy, count: 1 }
  - { id: kept-until-zero, event: key.deleted, before: { event: lock.released, holdCount: 1 }, count: 0 }
  - { id: one-message, event: channel.published, count: 1 }
  - holds: mutual-exclusion
variants:
  stranger:
    steps:
      - { id: job, do: null, hold: 8s }
      - { id: other-thread, remove: true }
      # redisson-ts unlocks only through a hold, so the stranger sends its unlock script by hand.
      - id: unlock
        at: 3s
        app: app2
        command:
          - EVAL
          - |-
            local key, owner, count, publish, channel = KEYS[1], ARGV[1], ARGV[2], ARGV[3], ARGV[4]
            if count == '0' then
              if redis.call('hdel', key, owner) == 0 then return 0 end
              redis.call(publish, channel, '0')
            else
              if redis.call('hexists', key, owner) == 0 then return 0 end
              redis.call('hset', key, owner, count)
            end
            return 1
          - 1
          - "lock:stock"
          - "stranger:1"
          - 0
          - PUBLISH
          - "redisson_lock__channel:{lock:stock}"
      - { id: delete, at: 5s, app: app2, command: "DEL lock:stock" }
      - { at: 7s, app: app2, lock: "lock:stock", hold: 4s }
    expect:
      - { id: refused, step: unlock, reply: 0 }
      # One script to acquire and one to unlock: the stranger's is the client's own.
      - { id: same-script, event: script.loaded, count: 2 }
      - { id: deleted, step: delete, reply: 1 }
      - { id: two-holders, violated: mutual-exclusion }
      - { id: told-at-unlock, event: lock.lost, app: app1, reason: gone, after: { event: hold.left, app: app1 } }
