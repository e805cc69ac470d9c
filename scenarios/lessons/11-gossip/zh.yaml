title: Gossip：从 PFAIL 到 FAIL
question: 集群里没有专门的监控者，它怎么知道主节点挂了？
belief: 主节点一崩溃连接就断了，所以集群马上就能发现。
steps:
  heartbeat:
    text: |
      **A** 通过集群总线 PING **B**，端口是 17001，即客户端端口加 10000。每个节点每秒挑一个节点 PING，太久没消息的节点也会补 PING。

      这 {{bytes}} 字节里有 **A** 负责的槽，还有它对另外几个节点的看法，后者就是 Gossip。
  crashed:
    text: |
      **B** 被杀掉了，操作系统重置了它的所有连接。所有配置都是 Redis 的默认值。
    ask: 其他节点最早什么时候会怀疑 **B**？
    options:
      at-once:
        label: 马上，因为连接断了
        why: 连接断开不算证据。其他节点只会重连，然后继续等。
      next-ping:
        label: 下一次 PING 时，大约一秒后
        why: 那次 PING 只是开始计时。
      timeout:
        label: 至少 15 秒以后
        why: PING 得在整个 `cluster-node-timeout` 内都没有回应才行，默认是 15 秒。
  waiting:
    text: |
      **B** 已经挂了好一阵，所有节点却还认为它正常。

      每个节点都要等自己的 PING 超过 `cluster-node-timeout`（节点超时，15 秒）仍无回应。计时从那次 PING 开始，而不是从崩溃开始，所以进度条长短不一。
  pfail:
    text: |
      崩溃 {{suspected}}后，**{{suspecter}}** 等到了超时，把 **B** 标为 PFAIL（疑似下线）。
    ask: "**{{suspecter}}** 接下来会做什么？"
    options:
      alarm:
        label: 广播 B 已下线
        why: 也许只是它自己的链路坏了。这份怀疑只会随平常的 PING 和 PONG 捎出去。
      nothing:
        label: 在平常的心跳里捎带一句
        why: 也许只是它自己的链路坏了，所以不发警报。
      promote:
        label: 发起故障转移
        why: 也许只是它自己的链路坏了。这份怀疑只会随平常的 PING 和 PONG 捎出去。
  fail:
    text: |
      主节点捎来的怀疑算一份下线报告，从节点的不算。**{{judge}}** 自己怀疑 **B**，现在又数到了 **A** 和 **C**，在三个主节点中过半，于是在崩溃 {{judged}}后把 **B** 标为 FAIL（已下线）。

      任何节点都能计数，从节点也行。
  told:
    text: |
      FAIL 不靠 Gossip 慢慢传。**{{judge}}** 直接广播，其他节点不管自己计时到哪儿，一律接受。

      到这时，**B** 的从节点才可以参选。
  replaced:
    text: |
      崩溃 {{replaced}}后，**B1** 接管。这段时间里，三分之一的槽无人服务。

      时间几乎都花在发现故障上。选举只用了 {{election}}，下一课细讲。
  crashed-again:
    text: |
      同样的崩溃，但 `cluster-node-timeout` 从 15 秒改成了 2 秒。
    ask: "**B1** 多久之后接管？"
    options:
      sooner:
        label: 不到 2 秒
        why: 超时之前，连怀疑 **B** 的节点都没有。
      exactly:
        label: 正好 2 秒
        why: 节点超时只是整个等待的一部分。
      later:
        label: 明显超过 2 秒
        why: 节点超时只是整个等待的一部分。
  replaced-sooner:
    text: |
      一共 {{replaced}}：等下一次 PING、等超时、靠 Gossip 凑够多数，再加一次选举。

      快了很多，但心跳也更频繁，集群也更没耐心。再试试“主节点只是慢了”。
  frozen:
    text: |
      这次 **B** 被冻结了，好比收到 `SIGSTOP` 或者机器卡死。连接都还开着，没有被重置。节点超时是 15 秒。
    ask: 和崩溃相比，它什么时候被怀疑？
    options:
      same:
        label: 差不多一样快
        why: 故障检测只看 PING 有没有回应。
      later:
        label: 几分钟后，等 TCP 放弃
        why: Redis 不等 TCP，它自己给 PING 计时。
      never:
        label: 只要连接还在就不会
        why: 连接开着不代表活着，有回应才算。
  same-silence:
    text: |
      {{frozenFor}}后 **{{suspecter}}** 开始怀疑 **B**，靠的还是同一个计时。

      崩溃、冻结、断网，从外面看都一样：没有回应。
  stalled:
    text: |
      节点超时是 2 秒。**B** 本身没毛病，只是卡了 7 秒，比如在海量 key 上执行 `KEYS *`。执行命令和回应 PING 的是同一个线程。
    ask: "**B** 醒来后是什么身份？"
    options:
      carries-on:
        label: 还是主节点，它又没挂
        why: 谁也分不清“慢”和“挂”。这期间 **B1** 已经当选了。
      deposed:
        label: 已被取代，随即成为从节点
        why: 谁也分不清“慢”和“挂”。这期间 **B1** 已经当选了。
  deposed:
    text: |
      一条慢命令引发了一次故障转移。如果超时是 15 秒，集群就等过去了。

      节点超时要大于你预计的最长卡顿。
twists:
  short-timeout: 缩短节点超时
  freeze: 冻结而不是崩溃
  slow-master: 主节点只是慢了
answer: |
  节点之间通过总线端口互相 PING。超过 `cluster-node-timeout`（15 秒）没有回应，就把对方标为 PFAIL，这只是自己的看法，靠 Gossip 传播。某个节点自己也怀疑，又看到多数主节点同意，就标为 FAIL 并广播。崩溃和冻结被发现的速度是一样的。
notes: |
  - 先问：默认配置下杀掉一个主节点，会中断多久？真实的 Redis 7.0 测了 20 次，是 17 到 24 秒。
  - 换个种子再看：各节点开始计时的时刻不同，最先判定 FAIL 的节点也不同。
  - 简化之处：总线消息的种类和大小与 Redis 一致，但不是它的二进制格式。
  - 要记住：PFAIL 是一个节点的看法，FAIL 是多数主节点的结论。
