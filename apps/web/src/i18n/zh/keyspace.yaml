keyspace:
  pattern: 筛选键
  pattern-example: 筛选：user:*
  node: 按节点查看
  all-nodes: 所有节点
  empty: 此刻没有键。可以在控制台写入一个，或者加锁、启动流量。
  no-match: 此刻没有匹配的键。
  column: { key: 键, value: 值, ttl: TTL, copies: 所在节点 }
  slot: 槽 {{slot}}
  absent: 该节点没有这个键。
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
