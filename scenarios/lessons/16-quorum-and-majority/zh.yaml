title: quorum 与多数
question: quorum 是 2，也还有两个哨兵活着，够不够做故障转移？
belief: 只要存活的哨兵达到 quorum，就能完成故障转移。
steps:
  three-dead:
    text: |
      五个哨兵监控着 **M**，配置都是 `sentinel monitor mymaster … 2`，最后那个数就是 quorum。

      其中三个刚刚挂了。**M** 还好好的，所以客户端毫无察觉。
  master-dies:
    text: |
      现在 **M** 也崩溃了。**S1** 和 **S2** 还在运行，彼此连通，也连得上健康的从节点 **R1**。
    ask: 这两个哨兵会怎么做？
    options:
      fails-over:
        label: 提升 R1，它们已经够 quorum 了
        why: quorum 只够判定 **M** 下线。要动手，还得拿到多数哨兵的选票。
      odown-only:
        label: 一致认定 M 下线，但不提升任何节点
        why: quorum 只够判定 **M** 下线。要动手，还得拿到多数哨兵的选票。
      nothing:
        label: 连 M 下线都判定不了
        why: 判定得了，那只需要 quorum。走不下去的是下一步。
  two-thresholds:
    text: |
      门槛有两道。你配置的 quorum 决定客观下线；而要当上领头哨兵，得票必须超过**全部**已知哨兵的半数，即 5 个中的 3 个。

      挂掉的也算在总数里：它们也许只是被隔离了，正在那边选自己的领头。
  gives-up:
    text: |
      选举超时了。哨兵每隔两倍 `failover-timeout` 重试一次：这里是 6 秒，默认是 6 分钟。

      `SENTINEL CKQUORUM mymaster` 能查出原因，值得加进监控：`{{check}}`。
    ask: 挂掉的三个哨兵至少要恢复几个？
    options:
      one:
        label: 一个
        why: 五个里有三个就过半了。
      two:
        label: 两个
        why: 一个就够。候选者自己那票也算，正好五个里有三个。
      three:
        label: 三个都要
        why: 不需要全体到齐，五个里有三个就过半了。
  elected:
    text: |
      **S3** 重启了，**{{leader}}** 在纪元 {{epoch}} 拿到了全部三票。投票的哨兵自己不必认定 **M** 已下线。

      任意两个多数派至少共有一个哨兵，而它每个纪元只投一票。所以不管 quorum 多低，一个纪元里都不会有两个领头哨兵。
  promoted:
    text: |
      崩溃 {{outage}}后，**R1** 终于晋升。

      quorum 决定判定故障有多灵敏；多数决定你能损失几个哨兵：三个里能挂一个，五个里能挂两个。
  half-dead:
    text: |
      四个哨兵，两个机房各放两个，quorum 是 2。一个机房没了：先是 **S3**、**S4**，现在是 **M**。
    ask: 哨兵还剩一半，**R1** 会被提升吗？
    options:
      enough:
        label: 会，一半就够了
        why: 要是一半就够，网络分区时两边就能各选出一个领头哨兵。
      too-few:
        label: 不会
        why: 多数是指超过一半。
  half-is-too-few:
    text: |
      四个的多数是 3。四个哨兵只能挂一个，和三个哨兵没有区别。

      部署奇数个，并且至少分散在三个不会同时出故障的地方。
  majority-alive:
    text: |
      五个哨兵，同样的故障，但 quorum 是 4。**M** 已经挂了，**S3** 刚刚恢复：五个里有三个在运行。
    ask: 它们已经过半，会故障转移吗？
    options:
      fails-over:
        label: 会，和刚才一样
        why: 没有客观下线就不会发起选举，而现在客观下线需要四个。
      stuck:
        label: 不会
        why: 没有客观下线就不会发起选举，而现在客观下线需要四个。
  no-odown:
    text: |
      三个主观下线，却没有客观下线：这次卡在了第一道门槛。

      quorum 高于多数，两道门槛一起抬高；低于多数，只降低第一道。
twists:
  four-sentinels: 四个哨兵挂两个
  high-quorum: quorum 高于多数
answer: |
  `quorum` 是判定主节点客观下线所需的哨兵数。要执行故障转移，还得有一个哨兵拿到全部已知哨兵（包括挂掉的）中多数的选票，且不少于 `quorum`。所以少数派能发现故障，却永远不能动手。部署三个或五个，分散放置。
notes: |
  - 可以问：把 quorum 设成 1 有用吗？客观下线会更早，但照样选不出领头哨兵。
  - 下掉的哨兵仍然计入总数，直到对其余每个哨兵执行 `SENTINEL RESET`。
  - 简化之处：各项超时都只有几秒。默认配置下，重试可能要等 6 分钟。
  - 要记住：quorum 管发现，max(quorum, 多数) 管动手。
