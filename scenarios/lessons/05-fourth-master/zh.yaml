title: 第四个主节点
question: 给正在服务的集群加一个节点，哪些 key 要搬？由谁来搬？
steps:
  stranger:
    text: |
      应用 1 正在三个主节点上读写 48 个 key，整个扩容过程中都不会停。

      **D** 刚刚启动。它不认识任何节点，也没有节点认识它。
  meet:
    text: |
      运维在 **D** 上执行 `CLUSTER MEET`，只指向一个成员 **A**。两者通过集群总线握手，**A** 把 **D** 记进了节点表。

      没有人去通知 **B** 和 **C**。
  known:
    text: |
      它们是靠 Gossip 得知的：每条心跳都捎带着另外几个节点的消息。`MEET` 之后 {{spread}}，三个节点都认识了 **D**。
    ask: D 已经是集群里的主节点了。如果放着不管，它会分到什么？
    options:
      rebalances:
        label: 慢慢分到应得的那份 key
        why: Redis Cluster 不会自动均衡，槽必须有人来迁。
      new-keys:
        label: 新 key 归它，旧 key 不动
        why: 不论新旧，key 只去所在槽的主人那里，而 D 一个槽也没有。
      nothing:
        label: 什么也分不到
        why: key 跟着槽走，没人迁槽，D 就一个槽也没有。
  idle:
    text: |
      已经处理了 {{requests}} 个请求，**D** 依然没有槽，也没有 key。

      于是运维开始均衡，相当于 `redis-cli --cluster rebalance --cluster-use-empty-masters`：每个老节点把四分之一的槽交给 **D**。
    ask: 48 个 key 里，有多少要换节点？
    options:
      quarter:
        label: 大约四分之一
        why: key 属于哪个槽永远不变，只有分给 D 的那些槽里的 key 要搬。
      most:
        label: 大约四分之三
        why: 那是对节点数取模的代价。这里不管有几个节点，除数始终是 16384。
      all:
        label: 全部，每个 key 都要重新哈希
        why: 没有 key 会换槽，只是一部分槽换了主人。
  moving:
    text: |
      和第 4 课一样，一个槽一个槽地迁。槽 `{{slot}}` 刚带着它的 key 从 **{{from}}** 迁到了 **D**。

      业务请求照常进行。访问已搬走的 key 会收到 **ASK** 或 **MOVED**，只是多一个来回。
  balanced:
    text: |
      48 个 key 搬了 {{moved}} 个，全都去了 **D**，老节点之间没有任何搬动。{{requests}} 个请求没有一个失败或读空。

      为了缩短演示，空槽是一次性交接的；真实的工具会逐个迁移。
  by-three:
    text: |
      同样的 48 个 key，不用集群：客户端自己对 key 的 CRC16 **模 3** 来选节点。

      为了用上 **N4**，它改成**模 4**。
    ask: 有多少 key 会被算到另一个节点上？
    options:
      quarter:
        label: 大约四分之一，正好是 N4 那份
        why: N4 拿走四分之一，可老节点之间也在互相换。
      third:
        label: 大约三分之一
        why: 只有模 3 和模 4 余数相同的 key 才不用动，每 12 个值里只有 3 个。
      most:
        label: 大约四分之三
        why: 只有模 3 和模 4 余数相同的 key 才不用动，每 12 个值里只有 3 个。
  by-four:
    text: |
      48 个 key 里有 {{refilled}} 个在新位置上找不到，只能重新写入。如果这是缓存，这些请求会同时打到数据库，也就是缓存雪崩。

      规模越大越糟：从 N 个节点扩到 N + 1 个，只有 1/(N + 1) 的 key 不用动；而用槽，只有这么多需要动。
twists:
  mod-n: 对比哈希取模
answer: |
  用 `CLUSTER MEET` 把新节点介绍给任意一个成员，其余节点通过 Gossip 得知。新节点起初没有槽，要由运维在线迁移，期间靠 `ASK` 和 `MOVED` 引导客户端。key 映射到固定的 16384 个槽，所以三主扩到四主只需搬四分之一的 key，而哈希取模要搬四分之三。
notes: |
  - 提问：从 9 个节点扩到 10 个要搬多少？用槽是十分之一，取模是十分之九。
  - 一致性哈希同样只搬新节点那一份；槽多了一张表，运维可以指定搬哪些。
  - 有 key 的槽走了完整的迁移流程，空槽则是直接认领的。对有 key 的槽千万不能这么做。
  - 记住：加入集群不等于分到数据。迁槽是单独的一步，而且均衡的是槽数，不是负载。
