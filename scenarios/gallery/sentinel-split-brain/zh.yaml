title: 哨兵模式下的脑裂
question: 两个主节点都能写，谁的数据会留下？
steps:
  rift:
    text: |
      **M**、一个哨兵和应用 1 与其余节点断开了。应用 1 继续累加点赞数，**M** 照常确认。
  two-masters:
    text: |
      另外两个哨兵构成多数，已经提升了 **{{chosen}}**。

      没有任何机制拦住 **M**。与集群不同，它永远不会发现自己已被孤立。
  healed:
    text: |
      网络恢复了。**M** 数到了 {{oldCount}}，**{{chosen}}** 只有 {{newCount}}。
  lost:
    text: |
      **M** 又当了 {{lingered}}主节点才被哨兵降级，随后用 **{{chosen}}** 的数据覆盖了自己的。

      不是旧主覆盖新主，而是正好相反。
  refused:
    text: |
      配置了 `min-replicas-to-write 1`、最大延迟 2 秒后，从节点一失联，**M** 就开始返回 NOREPLICAS。

      它停在了 {{oldCount}}，而 **{{chosen}}** 是 {{newCount}}。
  fewer-lost:
    text: |
      最初几秒的写入仍然丢了。这项配置只能限制损失，不能杜绝。
twists:
  min-replicas: 加上 min-replicas-to-write
answer: |
  哨兵不会隔离旧主节点，分区期间它一直可写，降级时这些写入全部丢失。`min-replicas-to-write` 能把损失限制在最初几秒。
