title: 内存、磁盘与一次重启
question: 有了从节点，主节点还需要持久化吗？
steps:
  two-copies:
    text: |
      Redis 的数据在内存里，落盘有两种方式：**RDB** 是隔一阵拍一次的快照，**AOF** 是记录每条写命令的日志。

      为了性能，**M** 把两者都关了。反正每笔订单在 **R1** 上还有一份。
  snapshot:
    text: |
      保险起见，**R1** 执行了 `BGSAVE`，它的 `dump.rdb` 存着当时的 {{saved}} 笔订单。随后又来了第四笔，两个节点的内存里都有。
  power-cut:
    text: |
      **M** 的机器掉电，内存里的数据全没了。**R1** 上订单齐全。

      机器很快重启，还没等到故障转移，systemd 之类的守护程序就把 Redis 拉了起来。
    ask: M 启动后有什么数据？
    options:
      empty:
        label: 什么都没有
        why: 节点启动时只读自己的磁盘，而 M 的磁盘上没有文件。
      fetches:
        label: 从 R1 取回的订单
        why: 数据从不会由从节点流向主节点。节点启动时只读自己的磁盘。
  restarted:
    text: |
      {{down}} 后 **M** 回来了：{{loaded}} 个 key，一个新的 replid，身份仍是主节点。**R1** 马上就要重连。
    ask: 这些订单会怎样？
    options:
      backup:
        label: 丢不了，从节点就是备份
        why: 备份保存的是过去，从节点复制的是现在，哪怕现在是空的。
      keeps:
        label: R1 的内存被清空，但 dump.rdb 还在
        why: 从节点会把收到的快照存成 dump.rdb，旧文件就被覆盖了。
      wiped:
        label: R1 的内存和磁盘上都没了
        why: replid 对不上就要全量同步，而全量同步会替换一切。
  wiped:
    text: |
      **M** 不认识 **R1** 的 replid，于是全量同步了一份空数据。重启后仅 {{grace}}，**R1** 的内存就被清空，`dump.rdb` 也被空快照覆盖。
  moral:
    text: |
      {{lost}} 笔已确认的订单丢了，而从节点显示复制一切正常。要是误执行 `FLUSHALL`，同步过去只会更快。

      要么给主节点开持久化，要么别让它自动重启。另外把快照拷到别的机器上，那才叫备份。
  old-snapshot:
    text: |
      同样是掉电，但 **M** 在第二笔订单之后做过一次快照。**R1** 的内存里四笔都在。
    ask: M 重启、R1 重连之后，R1 上还有几笔订单？
    options:
      four:
        label: 四笔
        why: 从节点比主节点新也没用，照样会被全量同步。
      two:
        label: 两笔
        why: M 退回到快照，把 R1 也带了回去。
      none:
        label: 一笔都没有
        why: 这次 M 有文件可加载，里面是前两笔订单。
  rolled-back:
    text: |
      **M** 加载了 {{loaded}} 笔订单，**R1** 也跟着回退，丢了 {{lost}} 笔。

      RDB 体积小、加载快，但上次保存之后的写入都会丢。按默认配置，写入频繁时最多约一分钟，写入很少时可达一小时。
  logged:
    text: |
      这次 **M** 开了 `appendonly yes`。每条写命令在回复之前就写入 AOF，但只是进了操作系统的页缓存。`appendfsync everysec` 每秒才真正刷一次盘（**fsync**）。
    ask: 此刻掉电，M 重启后有几笔订单？
    options:
      four:
        label: 四笔，因为都已确认
        why: 只是进程崩溃的话确实如此，但掉电连页缓存也会一起丢。
      three:
        label: 三笔
        why: 第四笔已经 write，还没 fsync。
  replayed:
    text: |
      **M** 重放日志，恢复了 {{loaded}} 笔订单。最后一笔没来得及落盘。

      此时 **R1** 上还有它。
  last-second:
    text: |
      随后的全量同步把 **R1** 上的那笔也抹掉了，共丢失 {{lost}} 笔。

      `everysec` 大约会丢最后一秒，性能代价很小，是最常见的选择。
  on-disk:
    text: |
      `appendfsync always` 让 **M** 先刷盘再回复。掉电时，四笔订单都已在磁盘上。
    ask: M 恢复出的数据和 R1 完全一样，R1 会怎么重新同步？
    options:
      partial:
        label: 数据没有差别，部分重同步
        why: 节点只比较 replid 和偏移量，从不比较数据，而加载 AOF 恢复不了这两样。
      full:
        label: 全量同步
        why: 加载 AOF 不会恢复 replid，M 无从知道 R1 和自己是同一段历史。
  nothing-lost:
    text: |
      仍是全量同步，但 {{loaded}} 笔订单都在，丢失 {{lost}} 笔。

      代价是每次写入都要等磁盘。而且它依然不是备份：误执行的 `DEL` 也会被原样记下。
twists:
  rdb: 开启 RDB
  aof: 开启 AOF
  always: 每次写入都刷盘
belief: 有从节点就等于有备份，主节点可以关掉持久化。
answer: |
  主节点仍然需要持久化。从节点只是主节点的镜像，主节点空着重启，从节点也会被清空。RDB 会丢上次快照之后的写入；AOF 用 `everysec` 约丢一秒，用 `always` 不丢。要么开持久化，要么关掉自动重启，并把备份放到别的机器上。
notes: |
  - 提问：有哨兵能保住数据吗？主节点若在 `down-after-milliseconds` 之内重启，就保不住。
  - 清空前的那几秒来自 `repl-diskless-sync-delay`。趁这时在从节点上执行 `REPLICAOF NO ONE` 就能留住数据，可以到沙盒里试试。
  - 简化：保存、刷盘和加载都不耗时。图中画的是 AOF 能恢复出的 key，而不是其中的命令。
  - 记住：从节点管可用性，持久化管重启，备份管误操作。
