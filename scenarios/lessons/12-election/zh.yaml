title: 选举
question: 有两个从节点的主节点挂了。谁来接管？谁说了算？
steps:
  crashed:
    text: |
      **B** 崩溃了。**B2** 有它的全部写入，**B1** 漏了最后几条。不过 **B1** 配了 `replica-priority 1`，是最高的优先级。

      这里的节点超时是 2 秒。
    ask: 哪个从节点会接管？
    options:
      priority:
        label: B1，它优先级高
        why: "`replica-priority` 只有哨兵才看。集群不理会它，而是偏向复制偏移量大的。"
      freshest:
        label: B2，它数据新
        why: 复制偏移量大的从节点可以先起跑。
      chance:
        label: 都有可能，看运气
        why: 排名相同才看运气，而这两个排名不同。
  ranked:
    text: |
      **B** 已被判 FAIL。每个从节点算出自己的排名，即有几个兄弟节点的数据比自己新，然后等待：固定 500 毫秒，随机再加至多 500 毫秒，排名每靠后一位再加 1 秒。

      **B2** 等 {{shortWait}}，**B1** 等 {{longWait}}。数据新的优势仅此而已。
    ask: "**B2** 会先拉票。谁有投票权？"
    options:
      everyone:
        label: 还在运行的八个节点
        why: 它们都会收到请求，但只有持有槽的主节点会回应。
      siblings:
        label: B 的从节点内部投票
        why: 从节点只参选，不投票。只有持有槽的主节点能投。
      masters:
        label: 只有主节点 A 和 C
        why: 只有持有槽的主节点能投票。
  votes:
    text: |
      每一轮投票都有编号，叫**纪元**。**B2** 把 `currentEpoch` 加到 {{epoch}}，向所有节点发出 AUTH_REQUEST 拉票。

      **A** 和 **C** 确认 **B** 已是 FAIL，且自己在这个纪元还没投过票。它们不比较偏移量，先到先得：同意就回 AUTH_ACK，不同意就不作声。
  won:
    text: |
      三个主节点中拿到两票，过半了。每个纪元每人只有一票，所以不可能有两个赢家。

      崩溃 {{replaced}}后，**B2** 接管了槽，并把 `configEpoch` 设为 {{epoch}}。**B1** 还没等完就得知了结果，转而复制 **B2**。
  returned:
    text: |
      **B** 重启了。它的 `nodes.conf` 里写着自己是主节点，还管着原来的槽。现在有两个节点声称拥有这些槽。
    ask: "**B** 会怎样？"
    options:
      follows:
        label: 成为 B2 的从节点
        why: "`configEpoch` 大的一方说了算。"
      reclaims:
        label: 把槽夺回来
        why: 不存在自动切回。`configEpoch` 大的一方说了算。
      election:
        label: 主节点们再投一次票
        why: 不用投票。每个节点比较两个纪元，都会得出同样的结论。
  follows:
    text: |
      **B** 只用了 {{impostor}}就得知有更大的纪元。失去最后一个槽的主节点，会去复制拿走它的那个节点，并加载对方的数据。

      主节点重启后的头 2 秒不处理 key，就是为了等这样的消息。
  requested:
    text: |
      没有任何故障：你想腾出 **B** 做升级，于是向 **B2** 发送 `CLUSTER FAILOVER`。

      应用 1 还在写入，而链路较慢，**B2** 始终落后 400 毫秒。
    ask: "**B2** 还没收到的写入会怎样？"
    options:
      lost:
        label: 和崩溃时一样会丢
        why: 这次主节点活着，会配合：它先暂停新的写入，等 **B2** 追上。
      kept:
        label: B2 会先拿到它们
        why: 主节点先暂停新的写入，等 **B2** 追上。
      refused:
        label: B2 落后，命令会失败
        why: 命令会被接受，**B2** 有 5 秒时间去追。
  caught-up:
    text: |
      **B** 暂停了写入，并把最终的偏移量告诉 **B2**。**B2** 一追平就立刻拉票，不再等待。请求里带着一个标志，所以即使 **B** 不是 FAIL，主节点们也会投票。
  swapped:
    text: |
      写入被暂停了 {{paused}}，随后被重定向。应用 1 发了 {{sent}} 次自增，计数器正是 {{likes}}。

      `FORCE` 跳过追平，用于主节点已失联的情况；`TAKEOVER` 连投票也跳过。两者都可能丢数据。
twists:
  manual: 手动故障转移
answer: |
  主节点被判 FAIL 后，每个从节点等待 0.5 到 1 秒，每有一个数据更新的兄弟节点再多等 1 秒，然后增加纪元并拉票。每个主节点在一个纪元里只投一票。得到多数主节点的票，就以这个纪元接管槽。`configEpoch` 大的总是获胜，所以旧主节点回来后只能当从节点。
notes: |
  - 可以问：数据少的从节点有可能当选吗？有可能：排名只是先起跑，投票者从不比较偏移量。
  - `currentEpoch` 是整个集群的轮次编号；`configEpoch` 是某个主节点对槽的声明的版本号。
  - 没有演示：排名相同的从节点可能平分选票，要过四倍节点超时才重试；数据太旧的从节点不会参选。
  - 要记住：从节点参选，主节点投票，纪元大者胜。
