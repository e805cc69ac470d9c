title: RedLock：五票得三票
question: 在过半的 Redis 主节点上加锁，就安全了吗？
steps:
  five-masters:
    text: |
      故障转移会丢锁，**RedLock**（红锁）索性不用从节点：客户端向五个主节点申请同一个 key（这里租期 10 秒），过半同意就算加锁成功。

      应用 1 连不上 **N4** 和 **N5**，但节点之间的网络是通的。
    ask: 应用 1 锁住了 N1、N2、N3。N4 和 N5 怎么得知这件事？
    options:
      told:
        label: 由多数派同步给它们
        why: 共识系统才会这么做。这些主节点互相独立，彼此不发任何消息。
      never:
        label: 永远不会知道
        why: 这些主节点互相独立，彼此不发任何消息。
  majority:
    text: |
      {{took}}内拿到 {{grants}} 票，应用 1 进入临界区。锁的有效期要扣掉加锁的耗时，再扣掉一点时钟漂移的余量。

      数票的只有客户端。它的依据是：任意两个多数派必有交集，而交集里的节点只会同意一次。
  minority:
    text: |
      应用 2 来加锁。**N4** 和 **N5** 同意，另外三个拒绝。

      两票不过半，它随即把这两把都释放掉，留着只会挡住别人。
  one-down:
    text: |
      **N3** 宕机，而且一直没起来。活着的主节点里，只剩两个还有应用 1 的 key。
    ask: 应用 2 再试一次，结果是？
    options:
      gets-in:
        label: 成功，因为应用 1 已经不过半
        why: 应用 2 得自己凑够三票，而宕机的节点投不了票。
      stays-out:
        label: 仍然失败
        why: 它只能拿到 N4 和 N5，宕机的节点给不了第三票。
      takes-over:
        label: 别的节点接替 N3 投票
        why: RedLock 刻意不做故障转移。N3 这一票就是缺了，应用 2 进不去。
  still-out:
    text: |
      应用 2 还是只有两票。过半是按全部五个节点算的，不是按活着的算。

      如时间轴所示，**N3** 上那份 key 确实丢了。第 27 课里这就导致了两个持有者，这里却仍然只有一个。
  expired:
    text: |
      应用 1 没解锁就崩溃了。各主节点**按自己的时钟**让 key 过期，于是 **N3** 虽未恢复，应用 2 也拿到了多数票。

      这一切依赖两个假设：key 不会提前过期，节点不会失忆。两个变体各打破一个。
  choosing:
    text: |
      那该怎么选？如果多一个持有者只是白干点活，单个 Redis 锁就够了。

      如果会写坏数据，就用 **ZooKeeper** 或 **etcd**：每次加锁都经共识写入多数节点的磁盘，并带有递增编号（zxid、revision）。持有者仍可能停顿，所以要让存储校验这个编号。RedLock 没有这样的编号。
  jumped:
    text: |
      应用 1 持有 **N1**、**N2** 和 **N3**。这次没有节点宕机，只是 **N3** 的时钟被 NTP 或运维往前拨了 {{jump}}。

      Redis 按系统时间判断过期，10 秒的租期在它那里只过了 {{lived}}就结束了。
    ask: 应用 2 再试一次，结果是？
    options:
      consistent:
        label: 失败，RedLock 是强一致的
        why: 主节点之间没有任何共识，各答各的，而现在有三个都没有 key。
      warned:
        label: 应用 1 收到通知，先退出
        why: 没有人通知它。按应用 1 自己的时钟，租期还剩好几秒。
      both:
        label: 成功，和应用 1 同时持有
        why: N3、N4、N5 上都没有 key，正好过半。
  two-majorities:
    text: |
      两个持有者，各有五票中的三票。两个多数派确实相交于 **N3**，可 **N3** 同意了两次。

      应用 1 还算着一个早已不存在的 key。
  clocks:
    text: |
      这正是 Martin Kleppmann 的质疑：只有时钟误差和停顿都有上限，RedLock 才安全。RedLock 的作者 antirez 的回应是，运维得当就能让时钟不跳变。

      Java 版 Redisson 已废弃 RedLock，建议改用带 WAIT 检查的 RLock，或者 FencedLock。
  forgot:
    text: |
      同样是 **N3** 宕机，但守护程序 {{down}}后就把它拉了起来。它什么都没来得及保存，应用 1 的 key 不在了。
    ask: 应用 2 再试一次，结果是？
    options:
      both:
        label: 成功，和应用 1 同时持有
        why: N3 忘了自己投过票，又和 N4、N5 凑成了多数。
      consistent:
        label: 失败，RedLock 是强一致的
        why: 共识算法的节点会从磁盘恢复自己的承诺。N3 没有记录，也无处可问。
  voted-twice:
    text: |
      又是两个持有者。一直宕着没事，很快重启反而出了事。

      对策有两个：每次写入都刷盘（AOF 配 `appendfsync always`），或者**延迟重启**，让宕机的节点等过最长的租期再回来。
twists:
  clock-jump: 时钟跳变
  empty-restart: 主节点空着重启
belief: RedLock 要求过半节点同意，所以和 ZooKeeper 一样是强一致的。
answer: |
  有前提。RedLock 在租期内向过半的独立主节点加同一个 key，能容忍少数节点宕机。但它不是共识算法：时钟跳变、节点丢数据重启、持有者长时间停顿，都会造成两个持有者，它也不提供 fencing token。只为效率，单个 Redis 锁就够；为了正确性，用 ZooKeeper 或 etcd，并让存储校验 token。
notes: |
  - 提问：两个多数派必有交集，为什么还会有两个持有者？
  - 这五个是各自独立的实例，不是同一个集群的五个主节点；集群里一个 key 只属于一个分片。
  - 简化：和 Redisson 一样，每个节点上存的是 RLock 的 hash，原始算法用的是 `SET NX PX`。这个客户端同时询问五个节点。没有模拟 ZooKeeper 和 etcd。
  - 记住：多数派是否可靠，取决于每个投票者的记忆和时钟。
