title: 哨兵模式下的脑裂
question: 主节点和它的客户端一起被隔离，哪些写入能留下？靠配置能全保住吗？
belief: 脑裂恢复后旧主节点会覆盖新主节点；配上 min-replicas-to-write 和 min-replicas-max-lag 就不会丢数据。
steps:
  rift:
    text: |
      应用 1 每秒向 **M** 发一次 `INCR likes`。接下来的 20 秒里，它们俩和哨兵 **S1** 与其余节点隔绝。
    ask: "**M** 什么时候停止接受写入？"
    options:
      itself:
        label: 超时后发现自己被孤立时
        why: 集群的主节点才会这样。这里的主节点不参与哨兵的协议，也不数什么多数。
      sentinel:
        label: 哨兵提升从节点时
        why: 那些哨兵连不上 **M**，没法通知它；而 **S1** 觉得它一切正常。
      never:
        label: 分区不结束就不会停
        why: 没有任何机制拦住它。它不参与哨兵的协议，也不数什么多数。
  two-masters:
    text: |
      **S2** 和 **S3** 构成多数，在分区 {{replaced}}后提升了 **R2**。现在有两个主节点。

      **S1** 对此一无所知，仍然告诉应用 1 主节点是 **M**。分区以来，**M** 已接受 {{accepted}} 次写入。
  both-write:
    text: |
      应用 2 正在写 **R2**。两个主节点都在确认写入，各自返回自己的计数：**M** 数到了 {{oldCount}}，**R2** 数到了 {{newCount}}。

      网络马上就要恢复。
    ask: 谁的数据会留下？
    options:
      old:
        label: M 的，旧主节点覆盖新主节点
        why: 正好相反。哨兵最新的配置里主节点是 **R2**，所以 **M** 会成为它的从节点。
      new:
        label: R2 的，尽管它写得少
        why: 哨兵最新的配置里主节点是 **R2**，所以 **M** 会成为它的从节点。
      merged:
        label: 两边合并
        why: Redis 从不合并。**M** 会成为 **R2** 的从节点，而从节点只会照抄主节点。
  demoted:
    text: |
      网络恢复后，**S1** 接受了更大的纪元。但 **M** 又当了 {{lingered}}可写的主节点，直到哨兵从 `INFO` 里发现，才让它去复制 **R2**。

      写死 **M** 地址的客户端会一直写到现在。
  lost:
    text: |
      两段历史已经分叉，只能全量同步：**M** 清空数据，加载 **R2** 的。计数是 {{newCount}}。

      **丢了 {{lost}} 次已确认的写入**：分区多久，就丢多久的。再试试常见的对策。
  guarded:
    text: |
      同样的分区。所有节点都配了 `min-replicas-to-write 1` 和 `min-replicas-max-lag 3`：最近 3 秒内有从节点汇报过，主节点才接受写入。
    ask: 这次会丢多少已确认的写入？
    options:
      none:
        label: 不会丢，这两个配置能杜绝丢失
        why: 它们并不让写入等待从节点。头几秒里，上一次汇报还不算过时。
      first-seconds:
        label: 头几秒的写入
        why: 头几秒里，上一次汇报还不算过时。
      all:
        label: 和刚才一样多
        why: 这项检查是 **M** 自己做的，不需要哨兵来叫停。
  refusing:
    text: |
      **M** 又接受了 {{accepted}} 次写入，之后一律回答 `{{refusal}}`

      应用 1 知道这些写入失败了。它这一侧放弃了可用性。
  fewer-lost:
    text: |
      仍有 {{lost}} 次已确认的写入丢失。这两个配置把损失限制在最大延迟左右（默认 10 秒），但杜绝不了。
  not-alone:
    text: |
      所有节点都配了 `min-replicas-to-write 1` 和 `min-replicas-max-lag 3`，但这次 **R1** 被隔在了 **M** 这一侧。多数派哨兵只有 **R2** 可以提升。
    ask: 出现两个主节点之后，谁接受写入？
    options:
      old:
        label: 只有旧主节点 M
        why: "**M** 有一个从节点，**R2** 一个都没有。"
      new:
        label: 只有新主节点 R2
        why: 这两个配置数的是从节点，不是哨兵。**M** 有一个，**R2** 一个都没有。
      neither:
        label: 都不接受
        why: "**R1** 一直在向 **M** 汇报，配置的要求已经满足了。"
  wrong-way-round:
    text: |
      这道保险起了反作用。**M** 接受了 {{accepted}} 次写入，甚至还复制了出去；名正言顺的主节点 **R2** 却拒绝了应用 2 的写入。
  all-lost:
    text: |
      {{lost}} 次写入全丢了，**M** 和 **R1** 上都没留下。就算用 `WAIT 1`，每一次也都会得到确认。

      哨兵加异步复制，保证不了写入不丢。绝不能丢的数据，要放在能给出这种保证的存储里。
twists:
  min-replicas: 配上 min-replicas-to-write
  replica-on-the-old-side: 旧主节点一侧有从节点
answer: |
  哨兵拦不住被隔离的旧主节点，整个分区期间它都在接受写入。恢复后它被降级，加载新主节点的数据，这些写入全部丢失。`min-replicas-to-write` 配合 `min-replicas-max-lag` 能把损失限制在这个延迟左右，前提是没有从节点和它一起被隔离。它们并不能杜绝丢失。
notes: |
  - 可以问：这和集群有什么不同？集群里被隔离的主节点过了节点超时会自己停写。
  - 再问：只有一个从节点时，`min-replicas-to-write 1` 的代价是什么？每次故障转移后，新主节点都会拒绝写入。
  - 简化之处：各项超时都只有几秒；R2 的优先级更高，好让每次提升的都是它；选票被瓜分时，只有 S2 会很快重试。
  - 要记住：留下的是新主节点的数据；这两个配置只能限制损失，不能消除。
