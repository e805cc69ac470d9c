keyspace:
  pattern: 筛选 key
  pattern-example: 筛选：user:*
  node: 按节点查看
  all-nodes: 所有节点
  empty: 此刻没有 key。可以在控制台写入一个，或者加锁、开启流量。
  no-match: 此刻没有匹配的 key。
  binary: ‹二进制›
  column: { key: Key, value: 值, ttl: TTL, copies: 所在节点 }
  slot: 槽 {{slot}}
  absent: 该节点没有这个 key。
  copy:
    same: "{{node}} ✓"
    lags: "{{node}} 落后"
    differs: "{{node}} 不一致"
    down: "{{node}} 宕机"
    lacks: "{{node}} 没有"
  size:
    string_other: "{{count}} 字节"
    hash_other: "{{count}} 个字段"
    list_other: "{{count}} 个元素"
    set_other: "{{count}} 个成员"
    zset_other: "{{count}} 个成员"
