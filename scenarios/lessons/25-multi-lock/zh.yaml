title: 联锁：一次拿多把锁
question: 一次结算要拿三把锁，只拿到两把怎么办？
steps:
  asking:
    text: |
      应用 1 需要 `lock:account`（**A**）、`lock:order`（**B**）和应用 2 正持有的 `lock:points`（**C**）。
    ask: 联锁（MultiLock）会怎样申请？
    options:
      script:
        label: 用一段 Lua 脚本原子地拿
        why: 脚本只在一个节点上执行，它的 key 必须在同一个槽。
      transaction:
        label: 放进一个 MULTI … EXEC
        why: 事务同样不能跨槽。集群里没有跨分片的原子操作。
      one-by-one:
        label: 一把一把地拿
        why: 集群里没有跨分片的原子操作。
  two-taken:
    text: |
      先 **A** 后 **B**，就是两次普通的 RLock 脚本。联锁没有自己的 key，它只是客户端里的一个循环，哪个节点都不知道这几把锁是一组。
  third-busy:
    text: |
      **C** 拒绝了。应用 1 手里有两把锁，而只要应用 2 还在干活，第三把就拿不到。
    ask: 有一把锁拿不到时，联锁会怎么做？
    options:
      keeps:
        label: 攥着这两把，等多久都行
        why: 持有一部分，又无限期地等另一部分，死锁就是这么来的。
      gives-back:
        label: 释放这两把，从头再来
        why: 要么全拿到，要么一把不留。
      majority:
        label: 三把拿到两把，算成功
        why: 那是 RedLock，它的成员是同一把锁的多个副本。这三把锁保护的是三样不同的东西。
  given-back:
    text: |
      应用 1 退还了 {{givenBack}} 把锁，空着手等 `lock:points`。

      redisson-ts 是立刻退还。Java 会先拿着已有的锁等一阵：最多等 `waitTime`，用 `lock()` 时每轮是锁的个数乘以 1.5 秒，等不到同样全部退还。
  bystander:
    text: |
      应用 3 只需要 `lock:order`，不用等就拿到了。假如应用 1 攥着那两把不放，应用 3 就会被一个根本没在干活的任务堵住。
  all-three:
    text: |
      应用 2 解锁 {{handover}}后，应用 1 拿齐了三把锁，它的 `lock()` 这时才返回。

      每个成员仍是独立的锁，各有各的 TTL，各自续期。丢了任何一把，整体就不再安全。
  one-each:
    text: |
      这次不用联锁，直接嵌套调用 `lock()`。应用 1 持有 `lock:account`，在等 `lock:order`；应用 2 持有 `lock:order`，马上要申请 `lock:account`。
    ask: 两把锁的 TTL 都是默认的 {{ttl}}。什么时候能有一方继续？
    options:
      ttl:
        label: 先到期的那把锁过期时
        why: 指定了固定租期才会。这里两个进程都活着，两只看门狗都在续期。
      detected:
        label: Redis 检测到死锁时
        why: 数据库会挑一个回滚。而在 Redis 看来，这只是两个节点上两个不相干的 key。
      never:
        label: 永远不能
        why: 两个进程都活着，两只看门狗都在续期。
  deadlocked:
    text: |
      一分钟过去，续期 {{renewals}} 次，红色箭头仍然连成一个环，连应用 3 也被堵住了。TTL 防的是持有者挂掉，可它们都活着。

      要么所有地方按同一顺序加锁，要么设置 `waitTime`，超时就退还已有的锁。
  both-ask:
    text: |
      应用 1 先要 `lock:account` 再要 `lock:order`，应用 2 正相反。这次双方都把两把锁交给联锁，同时开始。
    ask: 会死锁吗？
    options:
      stuck:
        label: 会，各拿一把，互相等
        why: 那得有人攥着一把锁无限期地等，联锁不会这样。
      in-turn:
        label: 不会，一个接一个
        why: 联锁不会攥着一把锁无限期地等另一把。
  one-has-both:
    text: |
      一方拿齐了两把锁。redisson-ts 会按名字排序，所以双方都先拿 `lock:account`。

      没抢到的一方空着手等，环就形不成。
  then-the-other:
    text: |
      第一个做完了，第二个拿齐了两把锁。

      Java 按你传入的顺序加锁，双方可能互相堵到本轮超时，再退还重试，甚至反复多轮。所以在 Java 里，请自己先排好序。
twists:
  opposite-orders: 顺序相反，不用联锁
  opposite-multi-locks: 顺序相反，使用联锁
answer: |
  联锁是客户端对多把普通锁的循环，所以可以跨分片。它不是原子的：逐把加锁，有一把失败就释放已拿到的再重试。按相反顺序嵌套加锁会永久死锁，因为看门狗让两把锁都不过期。
notes: |
  - 回顾死锁的四个条件，再问：退还破坏了哪一个（持有并等待）？排序破坏了哪一个（循环等待）？
  - 问问加上 hash tag 会怎样：一段脚本就能拿三把锁，但压力也全落在一个分片上。
  - redisson-ts 会给成员排序，且从不持锁等待。Java 保持传入的顺序，会持锁等待有限的时间。
  - 要记住：联锁要的是多把锁全部到手，RedLock 要的是同一把锁的多数副本。
