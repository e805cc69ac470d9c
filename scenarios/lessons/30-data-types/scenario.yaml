version: 1
title: Eight types, eight jobs
seed: 42
topology: { kind: standalone }
duration: 10s
steps:
  - { at: 500ms, node: M, command: "SET views 1023" }
  - { id: count, at: 600ms, node: M, command: "INCR views" }
  - { id: too-long, at: 1s, node: M, command: "SETRANGE views 536870912 x" }

  - { at: 1500ms, node: M, command: "HSET cart:7 book 1 pen 3 lamp 1" }
  - { id: cart, at: 2s, node: M, command: "HINCRBY cart:7 pen 2" }

  - { at: 2500ms, node: M, command: "LPUSH jobs resize email invoice backup" }
  - { id: job, at: 3s, node: M, command: "RPOP jobs" }

  - { at: 3500ms, node: M, command: "SADD likes:42 ada alan grace linus" }
  - { id: like-again, at: 4s, node: M, command: "SADD likes:42 ada" }

  - { at: 4500ms, node: M, command: "ZADD board 310 ada 420 alan 250 grace 120 linus" }
  - { at: 4800ms, node: M, command: "ZINCRBY board 200 grace" }
  - { id: top, at: 5s, node: M, command: "ZRANGE board 0 1 REV" }

  - { at: 5500ms, node: M, command: "SETBIT signin:7 0 1" }
  - { at: 5600ms, node: M, command: "SETBIT signin:7 1 1" }
  - { at: 5700ms, node: M, command: "SETBIT signin:7 2 1" }
  - { at: 5800ms, node: M, command: "SETBIT signin:7 13 1" }
  - { at: 5900ms, node: M, command: "SETBIT signin:7 30 1" }
  - { id: days, at: 6s, node: M, command: "BITCOUNT signin:7" }

  # So many visitors end in the dense encoding anyway, and the sparse one is slow to fill on the way there.
  - { at: 6400ms, node: M, command: "CONFIG SET hll-sparse-max-bytes 0" }
  - at: 6500ms
    node: M
    command:
      - EVAL
      - |
        for first = 0, 9000, 1000 do
          local users = {}
          for i = 1, 1000 do users[i] = 'user:' .. first + i end
          redis.call('PFADD', KEYS[1], unpack(users))
        end
      - 1
      - visitors
  - { at: 6600ms, node: M, command: "CONFIG SET hll-sparse-max-bytes 3000" }
  - { id: visitors, at: 7s, node: M, command: "PFCOUNT visitors" }
  - { id: sketch-size, at: 7200ms, node: M, command: "STRLEN visitors" }

  - at: 7500ms
    node: M
    command: "GEOADD shops 116.397 39.909 Tiananmen 116.316 39.983 Haidian 116.603 40.08 Airport 116.102 39.9 Mentougou"
  - { id: geo-type, at: 7800ms, node: M, command: "TYPE shops" }
  - { id: nearby, at: 8s, node: M, command: "GEOSEARCH shops FROMMEMBER Tiananmen BYRADIUS 15 km ASC" }
expect:
  - { id: counts, step: count, reply: 1024 }
  - { id: string-has-a-limit, step: too-long, error: string exceeds maximum allowed size }
  - { id: one-field-changes, step: cart, reply: 5 }
  - { id: first-in-first-out, step: job, reply: resize }
  - { id: no-duplicates, step: like-again, reply: 0 }
  - { id: stays-sorted, step: top, reply: [grace, alan] }
  - { id: counts-bits, step: days, reply: 5 }
  - { id: estimates, step: visitors, reply: 10089 }
  - { id: fixed-size, step: sketch-size, reply: 12304 }
  - { id: geo-is-a-zset, step: geo-type, reply: zset }
  - { id: finds-neighbours, step: nearby, reply: [Tiananmen, Haidian] }
variants:
  console:
    steps:
      - { id: wrong-type, at: 9s, node: M, command: "LPUSH board linus" }
    expect:
      - { id: a-key-has-one-type, step: wrong-type, error: WRONGTYPE }
