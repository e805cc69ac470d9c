title: 停顿的持有者与 fencing token
question: 只要你还在干活，看门狗就会续期。可要是整个进程都停住了呢？
steps:
  held:
    text: |
      应用 1 的写法无可挑剔：用 Redisson 获取 `lock:stock`，看门狗会不断把 TTL 续回 {{ttl}}。Redis 和网络也都正常。

      它在锁里查数据库，库存是 {{seen}}，开始收款。
  frozen:
    text: |
      应用 1 突然整个停住，而且比 TTL 还久：可能是 Full GC、虚拟机被挂起，或者机器在疯狂换页。它没有崩溃，连接也都还在。

      应用 2 马上要来加锁。
    ask: 应用 1 的锁保得住吗？
    options:
      watchdog:
        label: 保得住，有看门狗就安全
        why: 看门狗只是同一个进程里的定时器，也跟着停了。
      expires:
        label: 保不住，锁会过期
        why: 看门狗随进程一起停了，Redis 的时钟却照走。
      connection:
        label: 保得住，连接还没断
        why: key 的 TTL 和连接毫无关系。
  expired:
    text: |
      一次续期也没有，key 过期了，应用 2 拿到了锁。

      在 Redis 看来，停顿和崩溃没有区别。调大 TTL 挡不住更长的停顿，还会让每次真正的崩溃等得更久。
  sold:
    text: |
      应用 2 卖掉最后一件并解了锁，库存是 {{stock}}。

      收款收到一半的应用 1 就要醒了。
    ask: 它醒来后会怎样？
    options:
      redis-stops:
        label: 写入失败，因为它已经没有锁
        why: 写的是数据库，而数据库根本不知道有这把锁。
      rereads:
        label: 发现库存已经没了
        why: 库存是停顿之前查的，它没有理由再查一遍。
      writes:
        label: 把这件商品再卖一次
        why: 它带着停顿前读到的值，从下一行代码接着执行。
  oversold:
    text: |
      应用 1 的两行代码之间隔了 {{paused}}，库存变成了 {{stock}}。

      提醒都来得太晚：Java 要到 `unlock()` 才抛异常，redisson-ts 的定时器也跟着停了。解法是 **fencing token**，见变体。
  checked:
    text: |
      这次应用 1 在写入前先问 Redis：锁还在吗？**M** 回答还在。回复还在路上，停顿开始了。
    ask: 库存安全吗？
    options:
      safe:
        label: 安全，写之前检查过了
        why: 停顿可以发生在检查之后，检查和写入并不是原子的。
      oversold:
        label: 不安全，照样超卖
        why: 停顿可以发生在检查之后，检查和写入并不是原子的。
  check-went-stale:
    text: |
      应用 1 醒来，读到的是 EXISTS 在 {{paused}}前回答的“还在”，于是写入。库存又成了 {{stock}}。

      客户端的检查只能缩小空隙。检查必须放在写入落地的地方。
  token:
    text: |
      换成 `getFencedLock`：每次加锁都从 Redis 的计数器领一个递增的编号，这就是 **fencing token**。应用 1 拿到 token {{oldToken}}。

      它每次读写都带上 token，数据库记住自己见过的最大值。接着，同样的停顿来了。
  higher-token:
    text: |
      锁照样过期。应用 2 拿到 token {{newToken}}，卖掉了商品。

      应用 1 醒来后，会带着 token {{oldToken}} 去写。
    ask: 谁来拦住它？
    options:
      store:
        label: 数据库
        why: 它见过更大的 token，而且比较和写入是同一个原子操作。
      redis:
        label: 发放 token 的 Redis
        why: 这次写入根本不经过 Redis，Redis 只管发号。
      nobody:
        label: 没人拦得住
        why: 数据库不看 token 的话确实如此，但这个数据库会比较。
  refused:
    text: |
      token {{oldToken}} 小于 {{newToken}}，写入被拒绝，库存保持为 {{stock}}。

      两个应用仍然都以为自己持有锁。fencing 阻止不了这一点，它只是让迟到的那个造不成破坏。写成 SQL 就是 `UPDATE … SET token = :t WHERE token <= :t`。
twists:
  check-first: 写之前先检查锁
  fencing: 加上 fencing token
belief: 有了看门狗，只要业务还没执行完，Redisson 的锁就不会过期。
answer: |
  看门狗在持有者的进程里，超过 TTL 的停顿会连它一起停掉。锁过期后被别人拿走，原持有者醒来继续写。客户端怎么检查都消除不了这个空隙。应该给每次加锁发一个递增的 fencing token，由资源方拒绝比已见最大值更小的 token。ZooKeeper 和 etcd 的锁同样需要这一层。
notes: |
  - 问问大家：检查放在应用 1 代码的哪一行，才能保证后面不再有停顿？
  - 读也要带 token，否则应用 1 仍可能插在应用 2 的读和写之间写入。
  - 计数器也是 Redis 里的 key，故障转移可能丢掉一次自增，把同一个 token 发两次。
  - 要记住：fencing 需要资源方配合。发邮件、调支付接口则要靠幂等键。
