title: 全量同步：边写边复制
question: 主节点一直在写，新的从节点怎么复制出一份完整的数据？
steps:
  psync:
    text: |
      **R1** 刚启动，没有数据，被配置成 **M** 的从节点。它发出 `PSYNC ? -1`：“我不知道你的复制 ID，也没有偏移量。”**偏移量**就是至今写命令的总字节数。

      无从续传，只能要全部数据，这就是**全量同步**。
  snapshot:
    text: |
      **M** 先等了 {{delay}}，看有没有别的从节点来搭车（`repl-diskless-sync-delay`），然后回复 `FULLRESYNC`，开始 BGSAVE：给偏移量 {{offset}} 处的数据拍一份 **RDB** 快照。

      大快照要传几分钟，这里用一条慢链路来模拟。
    ask: 快照还在路上，应用 1 发来 `DECR stock`，M 会怎么做？
    options:
      blocks:
        label: 阻塞到快照结束
        why: 那是 SAVE。BGSAVE 由 fork 出的子进程写快照，主进程只在 fork 时停顿一下。
      refuses:
        label: 返回 LOADING 错误
        why: 正在加载快照的节点才会返回 LOADING，M 则是 fork 出子进程来写快照，自己照常服务。
      serves:
        label: 立即执行
        why: 快照交给 fork 出的子进程，主节点照常服务。
  buffered:
    text: |
      应用 1 收到了 `{{left}}`。此外还有一个页面缓存每秒被重写四次。

      这些写命令暂时没法发给 **R1**，**M** 先把它们攒在**输出缓冲区**里。
    ask: R1 刚加载完快照时，它的 `stock` 是多少？
    options:
      new:
        label: 9，因为 DECR 时快照还没做完
        why: 子进程看到的是 fork 那一刻的内存。有写时复制，之后的修改它看不到。
      old:
        label: 10，即快照开始时的值
        why: 有了写时复制，不管快照做多久，子进程看到的内存都是静止的。
      missing:
        label: 不存在，改过的 key 不进快照
        why: 每个 key 都在，值停留在 fork 那一刻。缓冲的 DECR 还得在旧值上执行。
  loaded:
    text: |
      {{transfer}} 后，**R1** 清空自己的数据，加载快照。标成橙色的 `stock` 还是旧值：这是 **M** 在偏移量 {{offset}} 时的样子。

      剩下的都在缓冲区里等着。
  released:
    text: |
      **R1** 发出确认，**M** 把缓冲的写命令按顺序发了过去。缓冲区清空，两边的偏移量一致。

      快照加上此后的每条写命令，不漏也不重。
  streaming:
    text: |
      此后 **M** 每写一条，就沿这条连接传一条，不等 **R1** 回应。

      全量同步的代价是一次 fork、传一遍全部数据，再加上“写入速率 × 同步耗时”这么大的缓冲区。缓冲区不够用会怎样？看下面的变体。
  filling:
    text: |
      同样的写入，同样慢的快照，只是调低了从节点的 `client-output-buffer-limit`。快照还没到，缓冲区就会先满。
    ask: 到达上限时，M 会怎么做？
    options:
      drops:
        label: 断开 R1 的连接
        why: 这个上限保护的是主节点的内存，牺牲的是从节点。
      throttles:
        label: 限制写入速度，等 R1 追上
        why: 从节点再慢也不会让写入方等它。M 会直接断开连接。
      skips:
        label: 丢掉最早缓冲的写命令
        why: 复制流缺一段，R1 的数据就永远错了。M 会直接断开连接。
  dropped:
    text: |
      传了 {{lasted}}，**M** 断开连接，缓冲区和传到一半的快照全部作废。

      **R1** 还是空的，重连后只能再要一次全量同步。
  again:
    text: |
      已经做了 {{snapshots}} 次快照，**R1** 仍一无所有。只要写入压力不降，就会一直循环，**M** 每次都要 fork。

      症状是 `INFO stats` 里的 `sync_full` 不断上涨。把上限调到“写入速率 × 同步耗时”以上，或者减小单个节点的数据量。
twists:
  overflow: 输出缓冲区溢出
answer: |
  从节点发送 `PSYNC ? -1`。主节点回复 `FULLRESYNC`，带上复制 ID 和偏移量，fork 子进程生成 RDB，同时照常服务，并把新的写命令放进缓冲区。从节点清空数据、加载 RDB，再执行缓冲的命令，之后进入命令传播。缓冲区一旦超过 `client-output-buffer-limit`，同步就从头再来。
notes: |
  - 提问：每秒写入 20 MB，默认上限下一次同步最多能花多久？
  - 从节点的默认上限是 256 MB，或连续 60 秒超过 64 MB。本课把它缩小到了 kB 级。
  - 简化：fork 和加载不耗时，用慢链路代表大快照。Redis 7 由子进程直接发送快照，主节点不落盘。
  - 记住：全量同步 = 快照 + 此后的写命令，而后者有上限。
