title: 公平锁
question: RLock 是谁快谁得，慢的可能永远抢不到。怎样让 Redis 按先来后到发锁？
steps:
  first-in-line:
    text: |
      应用 1 持有一把 `getFairLock` 得到的锁。接着来的是应用 2，它的网络很慢。

      脚本拒绝应用 2 的同时把它记在两处：追加到 list 末尾，用来排顺序；写入 zset，记下这个位置的截止时间。
  three-in-line:
    text: |
      应用 3 和应用 4 也排了进来。队列里的每个位置都有有效期：redisson-ts 里是 5 秒，活着的等待者会不断续上。

      应用 1 马上要解锁了。
    ask: 谁会收到通知？
    options:
      all:
        label: 三个都收到，然后一起抢
        why: 那是 RLock。这里每个等待者都有自己的频道。
      head:
        label: 只有应用 2
        why: 每个等待者都有自己的频道。
      nearest:
        label: 离 Redis 最近的那个
        why: 和远近无关，脚本读的是 list 的队首。
  head-called:
    text: |
      解锁消息只发给了 {{receivers}} 个订阅者，也就是应用 2，此刻还在路上。新来的应用 5 调用了 `tryLock()`，它会先到 Redis。
    ask: 锁是空闲的，应用 5 能拿到吗？
    options:
      granted:
        label: 能，又没人持有
        why: 换成 RLock 就能。公平锁的脚本还要看队首是谁。
      refused:
        label: 不能
        why: 公平锁的脚本还要看队首是谁。
  turned-away:
    text: |
      锁空着，应用 5 却被拒绝了。只有队列为空，或者调用者正是队首，才能加锁。

      应用 5 没有指定等待时间，所以也没有入队。
  head-enters:
    text: |
      应用 2 拿到了锁，后面的依次前移。交接花了 {{handover}}，其间锁大多空着，更快的应用只能干等。

      这就是公平的代价，此外还多了两个 key，脚本也更长。
  in-order:
    text: |
      应用 2、应用 3、应用 4，正是它们的第一个请求到达 Redis 的顺序。每次解锁只唤醒一个。

      那截止时间是干什么用的？看看变体。
  head-died:
    text: |
      排在队首的应用 2 崩溃了，而应用 1 马上要解锁。应用 3 和应用 4 还活着，仍在等。
    ask: 应用 3 什么时候能拿到锁？
    options:
      at-once:
        label: 应用 1 一解锁就能
        why: list 里还留着应用 2，连接断开并不会把它移走。
      never:
        label: 永远不能，队首一直是应用 2
        why: 只有 list 的话确实如此，截止时间防的就是这个。
      lapses:
        label: 应用 2 的截止时间过了以后
        why: 在那之前，脚本分不清它是死了还是只是慢。
  held-up:
    text: |
      解锁消息发到了应用 2 的频道，收到的订阅者是 {{receivers}} 个。锁空着，两个应用都想要，却谁也拿不到。

      应用 2 的进度条在缩短，没人再给它续了。
  skipped:
    text: |
      下一次抢锁的脚本清掉了过期的队首，应用 3 拿到了锁。锁已经空了 {{idle}}。

      **Java 会卡得久得多。** 它的等待者不续期，截止时间是预计轮到的时刻加上 `waitTime`；用 `lock()` 时加的是 `fairLockWaitTimeout`，默认 5 分钟，而且死几个就叠加几次。
twists:
  waiter-dies: 等待者挂了
answer: |
  公平锁在 RLock 的 hash 之外，用一个 list 记录排队顺序，用一个 zset 记录各自的截止时间。空闲的锁只给队首，解锁也只唤醒队首。脚本每次先清理已超时的队首，所以挂掉的等待者会把后面的人堵到那时为止：Java 默认约 5 分钟。
notes: |
  - 演示变体之前先问：为什么只有 list 还不够？
  - 问问什么时候值得用公平锁。它避免了饥饿，但牺牲吞吐：锁得等最慢的那个客户端。
  - 位置有效 5 秒、每 1.7 秒按服务器时钟续一次，是 redisson-ts 的做法。Java 用客户端时钟，默认 5 分钟，而不是许多文章说的 5 秒。
  - 要记住：list 管顺序，zset 管清理，每个等待者一个频道。
