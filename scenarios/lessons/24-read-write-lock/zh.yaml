title: 读写锁
question: 读和读互不干扰。一个 key 怎样既让多个读者同时进来，又让写者独占？
steps:
  sharing:
    text: |
      应用 1 和应用 2 都持有 `lock:prices` 的读锁（`getReadWriteLock`）。

      它仍然只是一个 hash：`mode` 字段是 `read`，每个读者一个字段，记着重入次数。每次加读锁还会另写一个带 TTL 的小 key，这样挂掉的读者可以单独过期。
  at-the-door:
    text: |
      应用 3 申请写锁。hash 已存在，它被拒绝，订阅锁的频道后休眠。

      应用 1 快读完了，应用 2 还没有。
    ask: 应用 1 解锁，对写者有什么影响？
    options:
      enters:
        label: 写者拿到锁
        why: 写者要等屋里没人，而应用 2 还在读。
      retries:
        label: 写者被唤醒，又被拒绝
        why: 脚本发现还有活着的读者，就不发消息。
      sleeps:
        label: 毫无影响
        why: 脚本发现还有活着的读者，就不发消息。
  one-left:
    text: |
      应用 1 的字段没了，hash 的 TTL 改为剩余读者里最长的那个。写者继续睡。

      只有最后一个离开的读者才会删除 key 并发布消息。
  writing:
    text: |
      最后一个读者离开 {{handover}}后，写者进来了。`mode` 变成 `write`，它的字段以 `:write` 结尾。

      写者可以再加读锁，从而降级为读者。反过来行不行，留到变体里试。
  readers-wait:
    text: |
      应用 1 有三个线程想读，被写者挡在门外。它们共用一个订阅。
    ask: 写者解锁，应用 1 收到一条消息。几个线程能进去？
    options:
      all:
        label: 三个一起进
        why: 它们都能成功，所以客户端全部唤醒。
      one:
        label: 一个，它解锁后再进下一个
        why: RLock 才是这样唤醒的。读者都能成功，所以客户端全部唤醒。
  all-in:
    text: |
      只用了 {{together}}，三个线程就都在读了。释放写锁发布的是 `1`，Java 客户端见到它就唤醒所有等待者；普通解锁发布 `0`，只唤醒一个。

      这次写者运气不错：后面没有读者接着来。
  writer-first:
    text: |
      这次读者源源不断，每个读上几秒。应用 3 在等写锁，最多等 12 秒。
    ask: 一个比写者来得晚的读者会怎样？
    options:
      queues:
        label: 排在写者后面
        why: JDK 的 `ReentrantReadWriteLock` 会拦住它。但 Redis 里根本没记录有写者在等。
      walks-in:
        label: 直接进去
        why: Redis 里根本没记录有写者在等。
  overtaken:
    text: |
      脚本看到 `mode = read`，就把读者放了进去。看看 hash：里面没有应用 3 的任何痕迹。

      每个读者都很快离开，可总有下一个赶在它走之前进来。
  starved:
    text: |
      这就是**写饥饿**：写者等了 {{waited}}，被 {{overtakers}} 个读者插队，最终放弃。屋里从来没空过。Java Redisson 也是如此。

      读操作要短，写者要设 `waitTime`。如果写操作必须轮得到，就改用公平锁。
  only-reader:
    text: |
      应用 1 是唯一的读者。它发现价格过时了，于是同一个线程没释放读锁，就去申请写锁。
    ask: 屋里没有别人，会怎样？
    options:
      upgraded:
        label: 升级为写者
        why: 写锁脚本要求 hash 不存在，或者已有自己的 `:write` 字段，并不看读者是谁。
      error:
        label: 报错
        why: 这只是一次普通的拒绝，客户端会照常等待。
      stuck:
        label: 永远等下去
        why: 写锁脚本并不看读者是谁。
  waits-for-itself:
    text: |
      应用 1 既在屋里，又在门外，看门狗还在给它的读锁续期。Java 也是如此。

      正确做法是先释放读锁，再加写锁，然后重新读一遍数据：这中间可能有别的写者来过。
twists:
  writer-starves: 读者源源不断
  upgrade: 读锁升级
answer: |
  读写锁是一个 hash，含 `mode` 字段和每个持有者的计数。读读共享，读写、写写互斥。写锁可以降级，读锁不能升级。等待中的写者不会被记录，所以读者前后交叠时，写者可能饿死。
notes: |
  - 先让大家填表：读读、读写、写写，哪些能并存？
  - 问问为什么每次读锁都要单独的 TTL key：如果只有 hash 的一个 TTL，活着的读者一续期，挂掉的读者就永远清不掉。
  - hash、相关的 key 和两种消息都与 Java 一致。redisson-ts 收到任何一种消息都会唤醒所有等待的读者。
  - 要记住：能降级，不能升级，也没有写优先。
