- lesson: 1
  en: { name: "hash slot", meaning: "One of 16384 buckets. A key's slot is its CRC16 mod 16384, and each slot has one master." }
  zh: { name: "槽", meaning: "共 16384 个。key 的 CRC16 对 16384 取模就是槽号，每个槽只归一个主节点。" }
- lesson: 1
  en: { name: "shard", meaning: "A master, its replicas and the slots that they serve." }
  zh: { name: "分片", meaning: "一个主节点、它的从节点，以及它们负责的槽。" }
- lesson: 2
  en: { name: "hash tag", meaning: "What stands between a key's first { and the next }. Unless it is empty, only it is hashed." }
  zh: { name: "哈希标签", meaning: "key 里第一个 { 与其后第一个 } 之间的内容；非空时只用它算槽。" }
- lesson: 2
  en: { name: "CROSSSLOT", meaning: "The error for a command whose keys are in different slots, even on one node." }
  zh: { name: "跨槽错误", meaning: "一条命令的 key 不在同一个槽时的报错，即使它们在同一节点上。" }
- lesson: 3
  en: { name: "MOVED", meaning: "The slot lives elsewhere: retry there, and correct the slot map." }
  zh: { name: "永久重定向", meaning: "槽已归别的节点：去那里重试，并修正槽位表。" }
- lesson: 3
  en: { name: "slot map", meaning: "A client's cached copy of which node serves each slot." }
  zh: { name: "槽位表", meaning: "客户端缓存的槽与节点的对应关系。" }
- lesson: 4
  en: { name: "ASK", meaning: "During a migration: try the target this once, after ASKING, and keep the map." }
  zh: { name: "临时重定向", meaning: "迁移期间，仅这一次先发 ASKING 再问目标节点，槽位表不变。" }
- lesson: 4
  en: { name: "slot migration", meaning: "Moving a slot's keys in batches. Ownership changes at the end." }
  zh: { name: "槽迁移", meaning: "分批搬走一个槽里的 key，最后才变更归属。" }
- lesson: 5
  en: { name: "rebalancing", meaning: "Moving slots so that each master has its share." }
  zh: { name: "重新均衡", meaning: "迁移一部分槽，让各主节点分到应有的份额。" }
- lesson: 6
  en: { name: "read mode", meaning: "Where Redisson sends reads: MASTER, SLAVE (the default) or MASTER_SLAVE." }
  zh: { name: "读模式", meaning: "Redisson 把读请求发往哪里：MASTER、SLAVE（默认）或 MASTER_SLAVE。" }
- lesson: 6
  en: { name: "stale read", meaning: "A replica answers before a write has reached it." }
  zh: { name: "读到旧值", meaning: "写入还没复制到从节点，读请求就先到了。" }
- lesson: 7
  en: { name: "master and replica", meaning: "The master takes writes and streams them to its replicas, without waiting for them." }
  zh: { name: "主从（主节点 / 从节点）", meaning: "主节点接受写入，再异步复制给从节点。" }
- lesson: 7
  en: { name: "full sync", meaning: "The replica drops its data, loads the master's snapshot, then the writes made since." }
  zh: { name: "全量同步", meaning: "从节点清空数据，加载主节点的快照，再补上期间的写入。" }
- lesson: 7
  en: { name: "output buffer", meaning: "What a master has yet to send to a replica. Past its limit, the replica is dropped." }
  zh: { name: "输出缓冲区", meaning: "主节点还没发给从节点的数据，超限就断开该从节点。" }
- lesson: 8
  en: { name: "replication offset", meaning: "How many bytes of the replication stream a node has." }
  zh: { name: "复制偏移量", meaning: "节点已有的复制流字节数。" }
- lesson: 8
  en: { name: "replication backlog", meaning: "The latest part of the stream, 1 MB by default, kept for a replica that comes back." }
  zh: { name: "复制积压缓冲区", meaning: "复制流最近的一段，默认 1 MB，留给断线重连的从节点。" }
- lesson: 8
  en: { name: "partial resync (PSYNC)", meaning: "A returning replica gets only the bytes that it missed." }
  zh: { name: "部分重同步（增量同步）", meaning: "重连的从节点只补缺失的那些字节。" }
- lesson: 9
  en: { name: "replication ID, replid2", meaning: "Names a history of writes. A promoted replica keeps the old one as replid2." }
  zh: { name: "复制 ID", meaning: "标识一段写入历史；从节点晋升后把旧 ID 存为 replid2。" }
- lesson: 10
  en: { name: "RDB", meaning: "All the data at one moment, on disk." }
  zh: { name: "RDB 快照", meaning: "某一时刻全部数据在磁盘上的副本。" }
- lesson: 10
  en: { name: "AOF", meaning: "A log of writes on disk, replayed at start." }
  zh: { name: "追加日志", meaning: "记录写命令的日志，启动时重放。" }
- lesson: 11
  en: { name: "gossip, cluster bus", meaning: "Nodes ping each other on their port + 10000, and pass on what they know of others." }
  zh: { name: "Gossip 协议、集群总线", meaning: "节点在端口 + 10000 上互相 PING，顺带交换其他节点的状态。" }
- lesson: 11
  en: { name: "node timeout", meaning: "How long a ping may wait before its target is suspected: 15 s by default." }
  zh: { name: "节点超时", meaning: "PING 多久没有回应就怀疑对方，默认 15 秒。" }
- lesson: 11
  en: { name: "PFAIL", meaning: "One node's own suspicion that another has failed." }
  zh: { name: "疑似下线", meaning: "某个节点自己怀疑对方故障。" }
- lesson: 11
  en: { name: "FAIL", meaning: "A majority of masters share the suspicion. It is broadcast." }
  zh: { name: "确定下线", meaning: "过半主节点都怀疑它，随后广播给全集群。" }
- lesson: 12
  en: { name: "failover", meaning: "A replica takes its master's place." }
  zh: { name: "故障转移", meaning: "从节点接替主节点。" }
- lesson: 12
  en: { name: "epoch", meaning: "A counter that orders elections and claims. The higher one wins." }
  zh: { name: "纪元", meaning: "给选举和配置排先后的计数器，大的为准。" }
- lesson: 13
  en: { name: "CLUSTERDOWN", meaning: "A node refuses keys: a slot has no live master, or most masters are out of reach." }
  zh: { name: "集群不可用", meaning: "有槽无人服务，或联系不上多数主节点时，节点拒绝请求。" }
- lesson: 14
  en: { name: "network partition", meaning: "Hosts are running, but some cannot reach others." }
  zh: { name: "网络分区", meaning: "机器都在运行，但彼此不通。" }
- lesson: 14
  en: { name: "split-brain", meaning: "Two masters take writes for the same data. The old one's are thrown away." }
  zh: { name: "脑裂", meaning: "两个主节点同时接受同一份数据的写入，旧主的写入最终被丢弃。" }
- lesson: 15
  en: { name: "Sentinel", meaning: "A process that watches a master and, with its peers, fails it over." }
  zh: { name: "哨兵", meaning: "监控主节点、并与其他哨兵一起完成故障转移的进程。" }
- lesson: 15
  en: { name: "SDOWN", meaning: "One Sentinel has had no good reply for down-after-milliseconds." }
  zh: { name: "主观下线", meaning: "一个哨兵超过 down-after-milliseconds 没收到有效回复。" }
- lesson: 15
  en: { name: "ODOWN", meaning: "A quorum of Sentinels see the master as SDOWN." }
  zh: { name: "客观下线", meaning: "认为主节点主观下线的哨兵达到了 quorum。" }
- lesson: 16
  en: { name: "quorum", meaning: "How many Sentinels make ODOWN. A failover also needs a majority of all of them." }
  zh: { name: "法定票数", meaning: "判定客观下线所需的哨兵数；故障转移还需要全体哨兵的多数票。" }
- lesson: 17
  en: { name: "min-replicas-to-write", meaning: "A master refuses writes with too few recent replicas. It bounds loss, and does not end it." }
  zh: { name: "最少从节点数", meaning: "健康的从节点不够时主节点拒绝写入；只能限制丢失量，不能杜绝。" }
- lesson: 18
  en: { name: "distributed lock", meaning: "Lets one process at a time, on any machine, use something shared." }
  zh: { name: "分布式锁", meaning: "让不同机器上的进程同一时刻只有一个能使用共享资源。" }
- lesson: 18
  en: { name: "mutual exclusion", meaning: "Never two holders at once." }
  zh: { name: "互斥", meaning: "任何时刻最多一个持有者。" }
- lesson: 19
  en: { name: "lease", meaning: "A lock's time to live. When it ends the lock is free, whatever its holder is doing." }
  zh: { name: "租期", meaning: "锁的过期时间；一到期锁就释放，不管持有者在做什么。" }
- lesson: 19
  en: { name: "Lua script", meaning: "Several commands that run with no other client's between them." }
  zh: { name: "Lua 脚本", meaning: "多条命令连续执行，中间不会插入其他客户端的命令。" }
- lesson: 20
  en: { name: "reentrant lock (RLock)", meaning: "Its holder may take it again. A hash keeps the owner and the count." }
  zh: { name: "可重入锁", meaning: "持有者可以再次加锁；用一个 hash 记录持有者和次数。" }
- lesson: 21
  en: { name: "watchdog", meaning: "The client renews a lock with no fixed lease to 30 s, every 10 s." }
  zh: { name: "看门狗", meaning: "未指定租期时，客户端每 10 秒把锁续期到 30 秒。" }
- lesson: 22
  en: { name: "pub/sub", meaning: "Messages go to whoever is subscribed at that moment. An unlock wakes waiters this way." }
  zh: { name: "发布订阅", meaning: "消息只发给当时在线的订阅者；解锁就靠它唤醒等待者。" }
- lesson: 22
  en: { name: "spin lock", meaning: "Waiters ask again and again instead of subscribing." }
  zh: { name: "自旋锁", meaning: "等待者不订阅，而是反复重试。" }
- lesson: 23
  en: { name: "fair lock", meaning: "Waiters enter in order of arrival." }
  zh: { name: "公平锁", meaning: "等待者按到达顺序拿锁。" }
- lesson: 24
  en: { name: "read-write lock", meaning: "Many readers, or one writer." }
  zh: { name: "读写锁", meaning: "要么多个读者，要么一个写者。" }
- lesson: 24
  en: { name: "starvation", meaning: "A waiter never gets its turn, while others keep getting theirs." }
  zh: { name: "饥饿", meaning: "别人不断拿到锁，某个等待者却一直轮不到。" }
- lesson: 25
  en: { name: "MultiLock", meaning: "Takes several locks, and gives back what it took if one fails." }
  zh: { name: "联锁", meaning: "同时拿多把锁，有一把失败就归还已拿到的。" }
- lesson: 25
  en: { name: "deadlock", meaning: "Each holds what the other waits for." }
  zh: { name: "死锁", meaning: "双方各自拿着对方在等的锁。" }
- lesson: 26
  en: { name: "semaphore", meaning: "A count of permits, for up to N holders." }
  zh: { name: "信号量", meaning: "一组许可，最多允许 N 个持有者。" }
- lesson: 26
  en: { name: "countdown latch", meaning: "Waiters go on when a count reaches zero." }
  zh: { name: "闭锁（倒计数器）", meaning: "计数减到零时放行所有等待者。" }
- lesson: 26
  en: { name: "rate limiter", meaning: "At most N permits in any window of time." }
  zh: { name: "限流器", meaning: "任意时间窗口内最多发放 N 个许可。" }
- lesson: 27
  en: { name: "WAIT", meaning: "Blocks until replicas have a write, or time is up. It undoes nothing and steers no election." }
  zh: { name: "等待复制确认", meaning: "阻塞到从节点确认写入或超时；既不回滚，也不影响选举。" }
- lesson: 28
  en: { name: "fencing token", meaning: "A number that grows with each grant, so that a store can refuse an earlier holder." }
  zh: { name: "防护令牌", meaning: "每次加锁都递增的编号，存储方据此拒绝过期的持有者。" }
- lesson: 29
  en: { name: "RedLock", meaning: "A lock held on a majority of independent masters. It relies on their clocks." }
  zh: { name: "红锁", meaning: "在多数独立主节点上同时加锁，正确性依赖时钟。" }
- lesson: 30
  en: { name: "HyperLogLog", meaning: "Estimates how many distinct items there are, in about 12 kB at most." }
  zh: { name: "基数统计", meaning: "最多用约 12 kB 估算不重复元素的个数。" }
- lesson: 31
  en: { name: "transaction (MULTI, EXEC)", meaning: "Queued commands run together. One that fails rolls nothing back." }
  zh: { name: "事务", meaning: "排队的命令一起执行；某条失败也不会回滚。" }
- lesson: 31
  en: { name: "optimistic lock (WATCH)", meaning: "EXEC does nothing if a watched key has changed." }
  zh: { name: "乐观锁", meaning: "被监视的 key 变了，EXEC 就不执行。" }
- lesson: 32
  en: { name: "lazy and active expiry", meaning: "An expired key is deleted when it is touched, or when a periodic sample finds it." }
  zh: { name: "惰性删除与定期删除", meaning: "过期的 key 在被访问或被定期抽样到时才删除。" }
- lesson: 32
  en: { name: "eviction (LRU, LFU)", meaning: "At maxmemory, a policy picks keys to delete, such as the least recently or least often used." }
  zh: { name: "内存淘汰", meaning: "内存达到 maxmemory 时按策略删 key，如最久未用或最少使用的。" }
- figure: sds
  en: { name: "SDS (simple dynamic string)", meaning: "Redis's string: its length, its bytes, and spare room to grow into." }
  zh: { name: "简单动态字符串", meaning: "Redis 的字符串：记着长度，字节后面留有供增长的空间。" }
- figure: encodings
  en: { name: "listpack", meaning: "Small items packed into one block of bytes. It replaced the ziplist." }
  zh: { name: "紧凑列表", meaning: "把小元素紧挨着存进一块连续内存，取代了压缩列表（ziplist）。" }
- figure: encodings
  en: { name: "quicklist", meaning: "How a list is kept: a doubly linked list of listpacks." }
  zh: { name: "快速列表", meaning: "列表的存储方式：由 listpack 串成的双向链表。" }
- figure: encodings
  en: { name: "intset", meaning: "A small set of integers, as a sorted array that widens when a larger one comes." }
  zh: { name: "整数集合", meaning: "用有序数组存放的小整数集合；遇到更宽的整数就整体升级。" }
- figure: dictionary
  en: { name: "incremental rehash", meaning: "A hash table moves to its new size a bucket at a time, so no command waits for all of it." }
  zh: { name: "渐进式 rehash", meaning: "哈希表扩缩容时一次只搬一个桶，不让某条命令等全部搬完。" }
- figure: skip-list
  en: { name: "skip list", meaning: "A sorted linked list with express levels. It keeps a large sorted set in order." }
  zh: { name: "跳表", meaning: "带多层索引的有序链表，用来维护大的有序集合的顺序。" }
- figure: timing-wheel
  en: { name: "timing wheel", meaning: "A ring of buckets that one timer walks. The client's renewals and timeouts wait in it." }
  zh: { name: "时间轮", meaning: "由一个定时器逐格推进的环形桶；客户端的续期和超时任务都放在里面。" }
- figure: event-loop
  en: { name: "event loop (I/O multiplexing)", meaning: "One thread asks which sockets are ready, and serves them in turn." }
  zh: { name: "事件循环（I/O 多路复用）", meaning: "一个线程询问哪些 socket 已就绪，再逐个处理。" }
