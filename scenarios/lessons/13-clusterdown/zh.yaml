title: 同时挂掉两个节点
question: 三主三从的集群，任意挂两个节点都扛得住吗？
belief: 三主三从的集群，任意挂两个节点都不影响使用。
steps:
  healthy:
    text: |
      每个槽都有两份数据。`user:1000` 在 **A** 上，整堂课里 **A** 和它的从节点都不会出事。

      我们会用两种方式各杀掉另外两个节点。节点超时是 2 秒。
  shard-dies:
    text: |
      先让 **B** 和它的从节点 **B1** 一起挂掉，好比它们部署在同一台机器上。还剩四个节点，三个主节点还剩两个。
    ask: 几秒后，**A** 怎么回答 `GET user:1000`？
    options:
      survives:
        label: 正常返回，六个节点挂任意两个都没事
        why: 这两个就不行。默认情况下，只要有槽没人负责，节点就什么都不处理。
      refuses:
        label: 报错，哪怕是它自己的 key
        why: 默认情况下，只要有槽没人负责，节点就什么都不处理。
      inherits:
        label: 正常返回，还会接管 B 的槽
        why: 槽不会自己迁到别的分片。只要有槽没人负责，**A** 就拒绝所有 key。
  uncovered:
    text: |
      **A** 回答 `{{reply}}`。

      节点要通过两项检查才提供服务：槽全部有人负责，且联系得上多数主节点。第一项没通过：**B** 是 FAIL，又没有从节点来接管。在默认的 `cluster-require-full-coverage yes` 下，所有分片都会停止服务。平常的故障转移中，这也会短暂出现。
  recovered:
    text: |
      **B** 和 **B1** 重启后，**A** 又能返回 `{{reply}}` 了，不需要任何人工修复。

      那些槽重新有人负责，但里面只剩它们存过盘的数据。
  masters-die:
    text: |
      现在 **B** 和 **C** 两个主节点同时挂掉。这次它们各有一个健康的从节点，数据齐全。
    ask: 哪些从节点会晋升？
    options:
      both:
        label: 两个都会，从节点就是干这个的
        why: 故障转移需要三个主节点中的两个同意，现在只剩 **A**。
      in-turn:
        label: 先一个，再另一个
        why: 第一个也得有两个主节点同意，现在只剩 **A**。
      neither:
        label: 一个都不会
        why: 故障转移需要三个主节点中的两个同意，现在只剩 **A**。
  no-verdict:
    text: |
      大家都怀疑 **B**，可只有主节点的报告算数，而报告只有一份。**B** 停在 PFAIL，永远到不了 FAIL，**B1** 连参选的机会都没有。**C** 也一样。

      站在 **A** 的角度，被隔离的说不定是它自己。
  stuck:
    text: |
      {{waited}}过去了，**A** 回答 `{{reply}}`。没有节点被判 FAIL，槽就还算有人负责；这次是第二项检查没通过：联系不上多数主节点。

      除非有主节点恢复或者人工介入，否则会一直如此。假如两次宕机之间隔了一次故障转移，集群是扛得住的。
  shard-dies-again:
    text: |
      同样的故障，但所有节点都设置了 `cluster-require-full-coverage no`。先挂掉的是 **B** 和 **B1**。
  partly-up:
    text: |
      槽覆盖检查不再起作用。**A** 对自己的 key 返回 `{{ownKey}}`。

      对 **B** 的 key，它回答 `{{deadKey}}`，把客户端指向一个已经挂掉的地址。三分之二的槽可用，对缓存来说很合适。
  masters-die-again:
    text: |
      那个分片已经恢复。现在主节点 **B** 和 **C** 同时挂掉。
    ask: 几秒后，**A** 还会处理自己的 key 吗？
    options:
      serves:
        label: 会，已经不要求全覆盖了
        why: 这个配置只关掉第一项检查，多数派始终是必需的。
      refuses:
        label: 不会
        why: 这个配置只关掉第一项检查，多数派始终是必需的。
  still-down:
    text: |
      `{{reply}}`。处于少数派的主节点可能已经被取代，所以没有任何配置能让它继续接受写入。

      `cluster-allow-reads-when-down yes` 可以放行读请求，但可能读到旧数据。
  taken-over:
    text: |
      **B** 和 **C** 都挂了，你向 **B1** 发送 `CLUSTER FAILOVER TAKEOVER`。`FORCE` 不管用，因为它仍然需要选票。

      **B1** 不问任何人，直接把自己的 `configEpoch` 设为 {{epoch}}，接管了槽。
    ask: 那 **C1** 呢？
    options:
      elected:
        label: 不用再管，它会自动当选
        why: "**A** 和 **B1** 已经是三个主节点中的两个。"
      by-hand:
        label: 也得执行一次 TAKEOVER
        why: "**B1** 已是主节点，加上 **A** 又凑够了多数。"
  majority-again:
    text: |
      **A** 和 **B1** 把 **C** 判为 FAIL，并选出了 **C1**。**A** 返回 `{{reply}}`。

      只有确定主节点真的挂了才能用 TAKEOVER。如果它们只是被隔离，你就有了两个都在接受写入的集群。
twists:
  partial-coverage: 不要求槽全覆盖
  takeover: CLUSTER FAILOVER TAKEOVER
answer: |
  只要有槽没有可用的主节点，或者联系不上多数主节点，节点就返回 CLUSTERDOWN。所以三主三从扛得住任意一个节点故障，却扛不住同一分片的主从同时挂，也扛不住两个主节点同时挂。`cluster-require-full-coverage no` 只取消第一条；第二条要靠 `CLUSTER FAILOVER TAKEOVER`。
notes: |
  - 让大家数一数：15 种两两组合里，哪些会让集群停摆？六种：三个分片，加三种主节点组合。
  - 再问：六个节点怎么放到三台机器上？一次故障转移之后，一台机器上可能就有两个主节点。
  - 简化之处：节点超时设为 2 秒，默认是 15 秒。
  - 要记住：从节点增加的是副本，不是选票。
