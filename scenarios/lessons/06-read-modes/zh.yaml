title: 读写分离与主从延迟
question: 刚写进去的值，马上读一定读得到吗？
steps:
  write:
    text: |
      应用 1 把 `price` 设为 10。写请求总是发给主节点 **M**，它立即返回，同时把写入复制给 **R1** 和 **R2**，并不等它们。

      读请求则有得选。应用 1 用的是 Java 版 Redisson 的默认值 `readMode: SLAVE`。
  turns:
    text: |
      读模式决定哪些节点有资格处理读请求，这里只有从节点；**负载均衡器**再从中挑一个，默认是轮询。

      **M** 省了力，两次结果也都正确。
  lagging:
    text: |
      现在 **R2** 出现了主从延迟：复制流要 {{lag}} 才能到它那里。

      应用 1 刚把 `price` 改成 20，**M** 已经返回 `OK`。
    ask: 应用 1 连续读六次 `price`，会看到什么？
    options:
      own-write:
        label: 都是 20，毕竟是自己写的
        why: 客户端不会记着自己写过什么，轮到哪个从节点就读哪个。
      waits:
        label: 都是 20，只是 R2 答得慢
        why: R2 并不知道自己落后了，手里有什么就立刻返回什么。
      flips:
        label: 20 和 10 交替出现
        why: 每个从节点都是手里有什么就立刻返回什么。
  stale:
    text: |
      {{reads}} 次里有 {{stale}} 次读到了**旧值**，而且没有任何报错。应用 1 没读到自己的写入，甚至看到价格从 20 退回了 10。

      集群的从节点也一样，只是客户端要先发一条 `READONLY`。
  caught-up:
    text: |
      过了 {{caughtUp}}，写入终于到达 **R2**，两边又一致了。“最终一致”承诺的仅此而已。
    ask: 想要每次随机读一个从节点，Redisson 该怎么配？
    options:
      slave-random:
        label: "readMode: SLAVE_RANDOM"
        why: 不少博客这么写，但它并不存在。应该保留 `SLAVE`，换一个均衡器。
      balancer:
        label: "readMode: SLAVE，再换一个均衡器"
        why: 读模式圈定范围，均衡器在范围里挑。
      master-slave:
        label: "readMode: MASTER_SLAVE"
        why: 这只是把主节点也加进候选，仍然是轮询。
  refused:
    text: |
      应用 3 照着博客配了 `readMode: SLAVE_RANDOM`，结果根本连不上。客户端直接拒绝了这个配置：

      `{{refusal}}`

      Java 版的 `ReadMode` 枚举同样只有这三个值。
  random:
    text: |
      应用 2 用 `readMode: SLAVE` 加随机均衡器（Java 里的 `RandomLoadBalancer`）。**R1** 处理了 {{onR1}} 次，**R2** 处理了 {{onR2}} 次；换个种子，比例也会变。

      此外还有加权轮询。这几种都不看从节点落后了多少。
  master-set:
    text: |
      应用 1 改用 `readMode: MASTER`。**R2** 照旧延迟 {{lag}}，`price` 刚变成 20。
    ask: 接下来六次读，有几次是旧值？
    options:
      none:
        label: 一次也没有
        why: 写和读是同一个节点处理的。
      some:
        label: 还是会有，R2 依然落后
        why: R2 确实落后，但没人去问它。
  master-read:
    text: |
      {{reads}} 次里有 {{stale}} 次是旧值。代价是压力全在 **M** 上，从节点只做备用。

      库存、余额这类读完要据此写入的场景，应当读主节点。不过一旦故障转移，已经读到的写入仍可能丢失。
  weighted-set:
    text: |
      仍是 `readMode: SLAVE`，但加上权重：**R1** 为 5，落后的 **R2** 为 1。`price` 刚变成 20。
    ask: 接下来六次读，有几次是旧值？
    options:
      none:
        label: 一次也没有
        why: 权重低只是轮到得少，不是轮不到。
      one:
        label: 一次
        why: 每六次轮到 R2 一次。
      three:
        label: 和之前一样，三次
        why: 机会不再均等，每六次才轮到 R2 一次。
  weighted-read:
    text: |
      {{reads}} 次里有 {{stale}} 次是旧值。权重适合配置高低不一的从节点。它让旧值更少见、更难复现，却不能杜绝。
  mixed-set:
    text: |
      应用 1 改用 `readMode: MASTER_SLAVE`。**R2** 照旧延迟 {{lag}}，`price` 刚变成 20。
    ask: 接下来六次读，有几次是旧值？
    options:
      none:
        label: 没有，会优先读主节点
        why: 主节点没有优先权，只是均衡器多了一个候选。
      three:
        label: 和之前一样，三次
        why: 现在是三个节点轮流，六次里 R2 占两次。
      two:
        label: 两次
        why: 三个节点轮流，其中一个落后。
  mixed-read:
    text: |
      {{reads}} 次里有 {{stale}} 次是旧值。`MASTER_SLAVE` 把压力摊得最开，但一致性并不比 `SLAVE` 强。
twists:
  master: MASTER
  slave: SLAVE 加权重
  master-slave: MASTER_SLAVE
answer: |
  Redisson 有三种读模式：`SLAVE`（Java 版默认）、`MASTER` 和 `MASTER_SLAVE`。具体读哪个节点由负载均衡器决定：轮询、随机或加权。主从复制是异步的，所以从节点可能返回旧值，哪怕新值就是这个客户端写的。不能容忍旧值，就读主节点。
belief: Redisson 有一种叫 SLAVE_RANDOM 的读模式。
notes: |
  - 先问问谁遇到过“明明保存了，一刷新又变回旧的”。
  - 为了看得清，这里把延迟放得很大。健康的从节点通常只落后约一毫秒，但没有上限。
  - Java 版 Redisson 默认 `SLAVE`；redisson-ts 默认 `MASTER`，本课显式指定了读模式。
  - 记住：读模式决定谁有资格，均衡器决定轮到谁，两者都不知道延迟。
