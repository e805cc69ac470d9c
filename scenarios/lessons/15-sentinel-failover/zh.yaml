title: 哨兵：从主观下线到新主节点
question: 不用集群时，谁发现主节点挂了？谁来挑继任者？客户端又怎么找到它？
belief: 哨兵跑的是 Raft，所以有常任的 Leader 和一份共享日志。
steps:
  crashed:
    text: |
      三个哨兵监控着 **M** 和它的从节点，每秒各 PING 一次。哨兵不存数据，请求也不经过它们。

      **M** 刚刚崩溃。这里的 `down-after-milliseconds` 是 3 秒，默认是 30 秒。
  sdown:
    text: |
      崩溃 {{suspected}}后，**{{suspecter}}** 等够了，认定 **M** 主观下线（SDOWN）。

      这只是一家之言，所以它用 `SENTINEL is-master-down-by-addr` 去问其他哨兵。
    ask: 如果大家都同意，由哪个哨兵执行故障转移？
    options:
      raft:
        label: 常任的 Leader，和 Raft 一样
        why: 没有常任 Leader。在此之前一张票都没投过，也没有什么日志可比。
      first:
        label: 谁先拉票并且拉到，就是谁
        why: 领头哨兵是用到时才选的，只管这一次故障转移。
      all:
        label: 每个哨兵各做各的
        why: 那可能会提升不同的从节点。所以要选出一个，只管这一次。
  odown:
    text: |
      算上自己，**{{judge}}** 收集到的意见达到了 `quorum`（2 个），**M** 客观下线（ODOWN）。

      这个结论不会广播，每个哨兵各数各的。**{{judge}}** 增加纪元，再问一遍其他哨兵，这次是拉票。
  elected:
    text: |
      **{{leader}}** 在纪元 {{epoch}} 拿到了多数票。每个纪元一票，先到先得，像 Raft 的只有这部分。

      接下来要挑从节点。**R1** 漏了最后几条写入，**R2** 数据齐全。**R3** 也齐全，但 `replica-priority` 是 0，另外两个是默认的 100。
    ask: 它会提升哪一个？
    options:
      r1:
        label: R1，它排在最前面
        why: 和顺序无关。优先级相同时，偏移量大的胜出。
      r2:
        label: R2
        why: 优先级相同时，偏移量大的胜出。
      r3:
        label: R3，它的优先级数值最小
        why: 数值越小越优先，但 0 例外，表示永不提升。
  selected:
    text: |
      先排除已下线的、与 **M** 断开太久的、优先级为 0 的，再依次比较优先级、复制偏移量和运行 ID。

      它向 **R2** 发送 `SLAVEOF NO ONE`，然后盯着它的 `INFO`，直到角色变成主节点。
  switched:
    text: |
      其他哨兵从领头哨兵的 hello 消息里得知 **R2**，以纪元大的为准，并各自发布 `+switch-master`。

      应用 1 订阅了这个频道，也会主动向哨兵询问地址，在崩溃 {{outage}}后完成切换。写死地址的客户端永远切不过去。
  settled:
    text: |
      领头哨兵让其余从节点逐个（`parallel-syncs`）改为复制 **R2**，使命就此结束。**M** 如果回来，也会被改成从节点。

      **M** 生前数到了 {{oldCount}}，应用 1 现在读到 {{likes}}。
  preferred:
    text: |
      同样的崩溃，但 **R1** 配了 `replica-priority 10`，也许因为它机器更好。它仍然缺最后几条写入。**R2** 数据齐全，优先级是 100。
    ask: 谁会被提升？
    options:
      r1:
        label: R1，尽管它落后
        why: 先比优先级，数值小的胜出。
      r2:
        label: R2，数据最重要
        why: 先比优先级，数值小的胜出。打平了才看偏移量。
  priority-first:
    text: |
      **R1** 凭优先级胜出，偏移量根本没有比。**R2** 和 **R3** 将被要求去复制一个数据比自己还少的节点。
  paid-for:
    text: |
      应用 1 读到 {{likes}}。最后 {{lost}} 次已确认的写入丢了，尽管两个从节点都曾有过：它们的数据都被 **R1** 的覆盖了。

      除非主节点在哪台机器上比最后几条写入更重要，否则让优先级保持一致。
twists:
  priority: 从节点优先级
answer: |
  一个哨兵在 `down-after-milliseconds` 内收不到回复，就判主观下线；达到 `quorum` 个哨兵同意，就是客观下线。然后由多数哨兵为这一次故障转移选出领头哨兵：投票方式像 Raft，但没有日志，也没有常任 Leader。它按优先级、偏移量、运行 ID 挑出从节点并提升，再让其余从节点改为复制它。客户端从哨兵那里获得新地址。
notes: |
  - 可以问：Raft 有而这里没有的是什么？复制日志、对候选人数据是否最新的检查，以及常任的 Leader。
  - 和集群对比：集群里是从节点参选，不看优先级；这里是哨兵参选，再由它挑从节点。
  - 简化之处：`down-after-milliseconds` 设为 3 秒，`failover-timeout` 设为 6 秒，默认分别是 30 秒和 3 分钟。
  - 要记住：主观下线、客观下线、选领头、挑从节点、通知客户端。
