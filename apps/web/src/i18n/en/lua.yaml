lua:
  empty: No script has run yet. Take a lock, or send EVAL from the console.
  list: Scripts that ran
  detail: Script
  script: script {{sha}}
  operation: { lock: { acquire: acquire, renew: renew, release: unlock, query: query } }
  why: Why did it run?
  calls_one: "{{count}} call to Redis"
  calls_other: "{{count}} calls to Redis"
  line: line {{line}}
  more: … and {{more}} more
  result: Result
  effects: Effects
  transaction-effects: Effects of its transaction
  no-effect: It changed nothing.
  replicated: Sent to {{replicas}} in place of the script
  effect:
    key: { written: "wrote {{key}}: {{value}}", deleted: "deleted {{key}}", expired: "found {{key}} expired" }
    keyspace: { flushed: deleted every key }
    channel: { published: "published on {{channel}}; subscribers here: {{receivers}}" }
