keyspace:
  pattern: Filter keys
  pattern-example: "Filter: user:*"
  node: Keys on node
  all-nodes: All nodes
  empty: No keys at this moment. Set one in the console, take a lock or start traffic.
  no-match: No key matches at this moment.
  binary: ‹binary›
  column: { key: Key, value: Value, ttl: TTL, copies: Copies }
  slot: slot {{slot}}
  absent: It does not have this key.
  copy:
    same: "{{node}} ✓"
    lags: "{{node}} lags"
    differs: "{{node}} differs"
    down: "{{node}} down"
    lacks: not on {{node}}
  size:
    string_one: "{{count}} byte"
    string_other: "{{count}} bytes"
    hash_one: "{{count}} field"
    hash_other: "{{count}} fields"
    list_one: "{{count}} item"
    list_other: "{{count}} items"
    set_one: "{{count}} member"
    set_other: "{{count}} members"
    zset_one: "{{count}} member"
    zset_other: "{{count}} members"
