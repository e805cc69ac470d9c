title: 哨兵故障转移
question: 没有集群时，谁来更换主节点？
steps:
  crash:
    text: |
      三个哨兵每秒各 PING 一次 **M**，而它刚刚崩溃了。

      这里的 `down-after-milliseconds` 是 2 秒，默认是 30 秒。
  sdown:
    text: |
      {{suspected}}后，一个哨兵认定 **M** 主观下线（SDOWN）。这还不会改变什么，它要先问问其他哨兵。
  leader:
    text: |
      同意的哨兵达到了 quorum，即客观下线（ODOWN）。要动手，还得拿到多数哨兵的选票，**{{leader}}** 拿到了。
  promoted:
    text: |
      **{{leader}}** 按优先级、复制偏移量、运行 ID 给从节点排序，然后让 **{{chosen}}** 不再复制任何节点。
  served:
    text: |
      另一个从节点改为复制 **{{chosen}}**。应用 1 从哨兵那里得知了新地址，计数得以延续。
  returned:
    text: |
      **M** 以主节点身份重启，过了 {{impostor}}才被哨兵降级。这段时间写给它的任何数据都会丢失。
twists: {}
answer: |
  单个哨兵超时是主观下线，达到 quorum 是客观下线。多数哨兵选出领头哨兵，由它提升最合适的从节点，并让其余节点改为复制它。客户端向哨兵询问主节点的地址。
