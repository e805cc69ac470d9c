title: 主从切换后的重同步
question: 故障转移之后，所有节点都要向新主节点做全量同步吗？
steps:
  one-history:
    text: |
      偏移量只在同一段写入历史里才有意义，**replid**（复制 ID）就是这段历史的名字。replid 和偏移量都相同，数据就相同。

      三个节点用的都是 **M** 的 replid。**R1** 已追平到 {{newOffset}}；**R2** 链路断了，停在 {{behind}}。
  promoted:
    text: |
      **M** 与从节点全部失联，运维用 `REPLICAOF NO ONE` 提升了 **R1**，自动故障转移也是这么做的。

      可 **M** 也许还活着，还在写。两边若沿用同一个 replid，同一个偏移量就可能对应两份不同的数据。
  branched:
    text: |
      所以 **R1** 换了新的 replid，此后的写入走在一条新线上。偏移量接着往下数，已到 {{newOffset}}。对比一下 **R1** 和 **R2** 卡片上的 ID。
    ask: 现在让 R2 改为复制 R1，它的 PSYNC 带的是旧 replid，结果会怎样？
    options:
      full:
        label: replid 对不上，全量同步
        why: Redis 4.0 之前确实如此。现在 R1 会把旧 ID 记作 replid2。
      partial:
        label: 只补发它缺的字节
        why: R1 把旧 ID 记作 replid2，而且当从节点时就维护着积压缓冲区。
      refuses:
        label: 报错，因为它是 M 的从节点
        why: 从节点不专属于谁。R1 认得这个旧 ID，它就是 replid2，可以接着传。
  sibling:
    text: |
      在分叉点（`second_repl_offset`）之前，**R1** 也认 **replid2**。**R2** 停在分叉点之前，它的历史正是 **R1** 的前缀。

      于是只补发了 {{sent}} 字节：旧线的末尾加上整条新线。**R2** 也换上了新的 replid。
  old-master:
    text: |
      网络恢复。**M** 失联期间什么也没写，仍停在 {{oldOffset}}。它马上要被降为 **R1** 的从节点。
    ask: 旧主节点会怎么追上来？
    options:
      partial:
        label: 同样是部分重同步
        why: 它报上自己的 replid 和偏移量，恰好就是 R1 的分叉点。
      full:
        label: 它当过主节点，必须全量同步
        why: 和以前的角色无关。它的 replid 和偏移量恰好就是 R1 的分叉点。
  rejoined:
    text: |
      **M** 从 {{fork}} 续传了 {{sent}} 字节。整个故障转移没有用到一次快照。

      前提是旧主的复制流正好停在分叉点，计划内的切换就是这样。只要多写一条，哪怕是发给从节点的例行 PING，结果就不同了，请看变体。
  diverged:
    text: |
      同样的故障转移，但 **M** 那一侧的应用 1 执行了 `SET coupon:7 used`，并收到 OK。这次写入只有 M 有。

      **M** 的偏移量是 {{oldOffset}}，**R1** 是 {{newOffset}}。
    ask: 把 M 降为 R1 的从节点，会发生什么？
    options:
      partial:
        label: M 的偏移量更小，部分重同步
        why: 过了分叉点，相同的偏移量对应的是不同的字节。replid2 只在分叉点之前有效。
      merge:
        label: 两边互相补上对方的写入
        why: 复制是单向的，从不合并。M 只能从头再来。
      full:
        label: 全量同步
        why: M 在分叉点之后还有字节，而 R1 的历史里从来没有它们。
  past-the-fork:
    text: |
      **R1** 认得这个 replid，但 **M** 的偏移量越过了分叉点。Redis 不能回滚命令，要换到新线上只能靠快照。
  discarded:
    text: |
      **M** 清空数据，加载了 **R1** 的快照。`GET coupon:7` 现在返回 `{{read}}`：一条已确认的写入没了，应用 1 却毫不知情。

      脑裂就是这样收场的，第 14、17 课会算这笔账。
twists:
  wrote-on: 旧主节点还在写
answer: |
  从 Redis 4.0（PSYNC2）起，故障转移不一定要全量同步。从节点晋升时生成新的 replid，把旧的存为 `replid2`，并记下分叉处的偏移量。仍在旧历史上、没越过分叉点、缺的数据又在积压缓冲区里的节点，可以部分重同步；越过了分叉点的只能全量同步，多写的那部分随之丢失。
notes: |
  - 提问：晋升的从节点为什么不能沿用旧的 replid？
  - `INFO replication` 里有 `master_replid`、`master_replid2` 和 `second_repl_offset`，后者等于分叉点加一。
  - 简化：手动切换；主节点默认每 10 秒发给从节点的 PING 被推迟了。图中只显示 40 位 ID 的前 6 位。
  - 记住：好比 Git，只有 fast-forward 和 reset，没有 merge。
