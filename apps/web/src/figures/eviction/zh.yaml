title: 内存离上限还有多远
about: 某个节点的内存用量与 `maxmemory`，以及各个 key 的读取次数和闲置时间，包括被淘汰和被拒绝的。选项有 `node`
empty: 还没有节点设置 maxmemory。
used: 已用 {{used}} 字节 · maxmemory {{max}}
idle: 闲置 {{seconds}} 秒 ∞
idle-ttl: 闲置 {{seconds}} 秒
evicted: 已淘汰
refused: 被拒绝
legend: 按写入先后排列。× 是读取次数，∞ 表示没有 TTL。
