title: key 什么时候消失
question: 过期的 key 何时才离开内存？内存满了又会怎样？
steps:
  ticking:
    text: |
      每个 key 都带 TTL。前面的都是会话，还有一小时；最后一个是刚写入的 `code`，只有 40 毫秒。
    ask: 没有人访问 `code`。过期 30 毫秒后，它是什么状态？
    options:
      deleted:
        label: 一到期就被删了
        why: Redis 不会给 key 设定时器，只是记下过期时间。
      served:
        label: 还在内存里，GET 也还能读到
        why: 它确实还在内存里，但每条命令用 key 之前都会先检查过期时间。
      lingers:
        label: 还在内存里，但谁也读不到
        why: Redis 不会给 key 设定时器，只是记下过期时间。
  overdue:
    text: |
      `code` 已经过期，却还占着内存。`DBSIZE` 也把它算在内：`{{keys}}`。
  lazy:
    text: |
      现在有人来读它。Redis 发现已过期，当场删除，返回 nil。这就是**惰性删除**，有它在，过期的值绝不会被读到。

      但只靠它，没人访问的 key 就会永远留在内存里。
  sweep:
    text: |
      十二个会话的 TTL 被改成 200 毫秒，之后再没人读。**定期删除**刚刚找到了 {{swept}} 个。

      Redis 每秒十次，每次抽查约 20 个带 TTL 的 key，删掉已过期的；过期比例超过 10%，就再查一批。
  swept:
    text: |
      {{swept}} 个全部清掉了。TTL 只有 200 毫秒，最后一个却过了 {{took}} 才被删除。

      如果有几百万个 key，可能要等上几分钟。`expired` 通知在删除时才发出，所以别拿它当定时器。
  filling:
    text: |
      清空重来：`maxmemory` 设为 3 KB，淘汰策略是 `volatile-lru`。LRU 指最久未使用，volatile 指带 TTL 的 key。

      三个不带 TTL 的热点 key 被读了 100 次，随后暂时没人访问。现在一个批处理任务要缓存 30 份报表，TTL 都是一小时。
    ask: 内存装不下，又没有 key 过期，会发生什么？
    options:
      refused:
        label: 后续写入被拒绝
        why: 那是 `noeviction`，或者 `volatile` 策略下已经没有带 TTL 的 key 可删。
      reports:
        label: 较早的报表被提前删除
        why: "`volatile` 策略只在带 TTL 的 key 里挑。"
      idle:
        label: 热点 key 闲置最久，先被删
        why: 它们确实闲置最久，但 `volatile` 策略只在带 TTL 的 key 里挑。
  evicted:
    text: |
      执行每条命令前，Redis 先删 key，直到不超过上限，这叫**内存淘汰**。{{evicted}} 份报表远没到期就被删了；带 TTL 的锁也可能这样消失。

      Redis 每次抽样 5 个 key，淘汰见过的里面最久未用的，所以只是近似 LRU。
  lru-filling:
    text: |
      同样的负载，换成 `allkeys-lru`：所有 key 都可能被淘汰，**最久没用**的先走。抽样数也调大到覆盖全部 key，排除运气的影响。
    ask: 热点 key 被读过 100 次，报表一次也没有。热点 key 保得住吗？
    options:
      stay:
        label: 保得住，它们用得最多
        why: LRU 不计次数，只记最后一次访问的时间，而每份报表都比它们新。
      go:
        label: 保不住，它们闲置最久
        why: LRU 只记最后一次访问的时间，而每份报表都比它们新。
  lru-done:
    text: |
      查询热点 key 还剩几个，Redis 返回 `{{hot}}`。一批没人要的数据，把人人都要的 key 挤了出去。

      这叫缓存污染。LRU 最怕全量扫描和批处理。
  lfu-filling:
    text: |
      同样的负载，换成 `allkeys-lfu`：所有 key 都可能被淘汰，**用得最少**的先走。
    ask: 热点 key 比任何报表都闲置得久，它们保得住吗？
    options:
      stay:
        label: 保得住，它们用得最多
        why: 它们的计数器明显高于新 key。
      go:
        label: 保不住，它们闲置最久
        why: LFU 不在乎闲置几秒，计数器每闲置一分钟才减一。
  lfu-done:
    text: |
      查询热点 key 还剩几个，Redis 返回 `{{hot}}`。被淘汰的 {{evicted}} 个全是报表。

      每个 key 有一个 8 位计数器：初始为 5，访问越多涨得越慢，闲置时还会衰减，所以昨天的热点不会一直赖着。
  strict-filling:
    text: |
      同样的负载，换成 Redis 的默认策略 `noeviction`。
    ask: 内存满了以后会怎样？
    options:
      everything:
        label: 所有命令都报错
        why: 只有可能多占内存的命令会被拒绝，读命令和 `DEL` 照常执行。
      swaps:
        label: 冷数据被换到磁盘
        why: Redis 的数据全在内存里，磁盘文件只用于重启和主从同步。
      writes:
        label: 写入报错，读取正常
        why: 可能多占内存的命令都会被拒绝。
  strict-done:
    text: |
      没有 key 被淘汰，读取也正常，但每条新的 `SET` 都得到 `{{refusal}}`

      存锁和队列时，要的正是这个效果：宁可报错，也不能悄悄丢数据。
twists:
  lru: allkeys-lru
  lfu: allkeys-lfu
  noeviction: noeviction
answer: |
  过期 key 要么在下次被访问时删除（惰性删除），要么被每秒十次的抽查发现（定期删除）；在此之前它占着内存，但不会被读到。内存淘汰是另一回事：达到 `maxmemory` 后，在所有 key 或带 TTL 的 key 里，按近似 LRU、LFU、最早到期或随机来删。默认的 `noeviction` 则拒绝写入。
belief: key 一过期就会被立即删除。
notes: |
  - 提问：为什么不给每个 key 设定时器？每次写入都得为它多花内存和 CPU。
  - 让大家数出八种策略：LRU、LFU、随机各有 `allkeys` 和 `volatile` 两种，再加 `volatile-ttl` 和 `noeviction`。
  - 为了让几个 key 就能填满内存，这里把空节点算作 1 KB，真实的 Redis 约 1 MB；Redis 额外的快速清理周期没有模拟。
  - 记住：过期管时间，淘汰管空间，两者都靠抽样。
