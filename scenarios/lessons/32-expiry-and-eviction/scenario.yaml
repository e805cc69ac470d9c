version: 1
title: When keys go
seed: 42
topology: { kind: standalone }
config: { maxmemory-policy: volatile-lru }
duration: 27s
steps:
  - at: 200ms
    node: M
    command: [EVAL, "for i = 1, 119 do redis.call('SET', 'session:' .. i, i, 'EX', 3600) end", 0]
  # A throwaway key in another database shows when the sweep has just run, so that the next 100 ms are free of it.
  - { at: 500ms, node: M, connection: aside, command: "SELECT 1" }
  - { at: 500ms, node: M, connection: aside, command: "SET tick 1 PX 1" }
  - { id: code, after: &swept { event: key.expired, key: tick }, delay: 5ms, node: M, command: "SET code 4821 PX 40" }
  - { id: count, after: *swept, delay: 75ms, node: M, command: "DBSIZE" }
  - { id: touch, after: *swept, delay: 90ms, node: M, command: "GET code" }
  - id: log-out
    at: 2s
    node: M
    command: [EVAL, "for i = 5, 119, 10 do redis.call('PEXPIRE', 'session:' .. i, 200) end", 0]
  - { id: recount, at: 4s, node: M, command: "DBSIZE" }

  - { id: flush, at: 5s, node: M, command: "FLUSHALL" }
  - { id: limit, at: 5s, node: M, command: "CONFIG SET maxmemory 3kb" }
  - { at: 5500ms, node: M, command: "MSET hot:1 a hot:2 b hot:3 c" }
  - { id: popular, at: 6s, every: 20ms, until: 7980ms, node: M, command: "MGET hot:1 hot:2 hot:3" }
  # A batch job caches reports that nobody will read.
  - { id: report-1, at: 10000ms, node: M, command: "SET report:1 rows-and-totals EX 3600" }
  - { id: report-2, at: 10500ms, node: M, command: "SET report:2 rows-and-totals EX 3600" }
  - { id: report-3, at: 11000ms, node: M, command: "SET report:3 rows-and-totals EX 3600" }
  - { id: report-4, at: 11500ms, node: M, command: "SET report:4 rows-and-totals EX 3600" }
  - { id: report-5, at: 12000ms, node: M, command: "SET report:5 rows-and-totals EX 3600" }
  - { id: report-6, at: 12500ms, node: M, command: "SET report:6 rows-and-totals EX 3600" }
  - { id: report-7, at: 13000ms, node: M, command: "SET report:7 rows-and-totals EX 3600" }
  - { id: report-8, at: 13500ms, node: M, command: "SET report:8 rows-and-totals EX 3600" }
  - { id: report-9, at: 14000ms, node: M, command: "SET report:9 rows-and-totals EX 3600" }
  - { id: report-10, at: 14500ms, node: M, command: "SET report:10 rows-and-totals EX 3600" }
  - { id: report-11, at: 15000ms, node: M, command: "SET report:11 rows-and-totals EX 3600" }
  - { id: report-12, at: 15500ms, node: M, command: "SET report:12 rows-and-totals EX 3600" }
  - { id: report-13, at: 16000ms, node: M, command: "SET report:13 rows-and-totals EX 3600" }
  - { id: report-14, at: 16500ms, node: M, command: "SET report:14 rows-and-totals EX 3600" }
  - { id: report-15, at: 17000ms, node: M, command: "SET report:15 rows-and-totals EX 3600" }
  - { id: report-16, at: 17500ms, node: M, command: "SET report:16 rows-and-totals EX 3600" }
  - { id: report-17, at: 18000ms, node: M, command: "SET report:17 rows-and-totals EX 3600" }
  - { id: report-18, at: 18500ms, node: M, command: "SET report:18 rows-and-totals EX 3600" }
  - { id: report-19, at: 19000ms, node: M, command: "SET report:19 rows-and-totals EX 3600" }
  - { id: report-20, at: 19500ms, node: M, command: "SET report:20 rows-and-totals EX 3600" }
  - { id: report-21, at: 20000ms, node: M, command: "SET report:21 rows-and-totals EX 3600" }
  - { id: report-22, at: 20500ms, node: M, command: "SET report:22 rows-and-totals EX 3600" }
  - { id: report-23, at: 21000ms, node: M, command: "SET report:23 rows-and-totals EX 3600" }
  - { id: report-24, at: 21500ms, node: M, command: "SET report:24 rows-and-totals EX 3600" }
  - { id: report-25, at: 22000ms, node: M, command: "SET report:25 rows-and-totals EX 3600" }
  - { id: report-26, at: 22500ms, node: M, command: "SET report:26 rows-and-totals EX 3600" }
  - { id: report-27, at: 23000ms, node: M, command: "SET report:27 rows-and-totals EX 3600" }
  - { id: report-28, at: 23500ms, node: M, command: "SET report:28 rows-and-totals EX 3600" }
  - { id: report-29, at: 24000ms, node: M, command: "SET report:29 rows-and-totals EX 3600" }
  - { id: report-30, at: 24500ms, node: M, command: "SET report:30 rows-and-totals EX 3600" }
  - { id: hot-left, at: 26s, node: M, command: "EXISTS hot:1 hot:2 hot:3" }
expect:
  - { id: still-in-memory, step: count, reply: 120 }
  - { id: never-served, step: touch, reply: null }
  - { id: the-read-deletes-it, event: key.expired, key: code, after: { event: step.fired, step: touch }, within: 1ms }
  - { id: sweep-finds-the-rest, event: key.expired, after: { event: step.fired, step: log-out }, count: 12 }
  - { id: evicts, event: key.evicted, count: 10.. }
  - { id: writes-go-on, step: report-30, reply: OK }
  - { id: only-keys-with-a-ttl-go, step: hot-left, reply: 3 }
variants:
  lru:
    # With the default 5 samples, a hot key escapes by luck on about 1 seed in 200.
    config: { maxmemory-policy: allkeys-lru, maxmemory-samples: 32 }
    expect:
      - { id: hot-keys-go, step: hot-left, reply: 0 }
  lfu:
    config: { maxmemory-policy: allkeys-lfu }
    expect:
      - { id: hot-keys-stay, step: hot-left, reply: 3 }
      - { id: evicts, event: key.evicted, count: 10.. }
  noeviction:
    config: { maxmemory-policy: noeviction }
    expect:
      - { id: writes-fail, step: report-30, error: OOM }
      - { id: reads-work, step: hot-left, reply: 3 }
      - { id: nothing-goes, event: key.evicted, count: 0 }
