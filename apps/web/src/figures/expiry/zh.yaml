title: 带 TTL 的 key
about: 某个节点上带 TTL 的 key：哪些已过期却还在内存里，各自被谁删除、晚了多久。选项有 `node`
empty: 还没有带 TTL 的 key。
live: 未过期
overdue: 已过期，仍在内存
lazy: 惰性删除
swept: 定期删除
time:
  live: 还剩 {{time}}
  overdue: 已过期 {{time}}，还在
  lazy: 晚了 {{time}}，访问时删除
  swept: 晚了 {{time}}，抽查时删除
