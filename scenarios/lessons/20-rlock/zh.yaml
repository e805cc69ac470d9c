title: 拆开 RLock
question: Redisson 加锁时到底往 Redis 里写了什么？同一个线程为什么能加两次锁？
belief: Redisson 的锁底层用的是 SETNX。
steps:
  asking:
    text: |
      RLock 是 Java 客户端 Redisson 的锁。这里的应用跑的是 TypeScript 写的 redisson-ts，存储结构相同。

      `lock:stock` 空闲，应用 1 的一个线程对它调用 `lock()`。
    ask: 它会让 Redis 做什么？
    options:
      setnx:
        label: 先 SETNX，再 EXPIRE
        why: RLock 里没有 SETNX。这两条命令之间一旦崩溃，就会留下一把永不过期的锁。
      set-nx-px:
        label: 带 NX 和 PX 的 SET
        why: 这样的锁能用，但连持有者自己也会被挡住。RLock 既要记持有者，又要记次数。
      hash:
        label: 执行脚本，写一个 hash
        why: hash 能同时存下持有者和次数。
  granted:
    text: |
      一段 Lua 脚本先确认 key 不存在，再写入 hash，并把 TTL 设为 {{ttl}}。返回 nil 表示加锁成功。

      字段就是持有者：客户端的 UUID、冒号，再加线程 id（这里是任务编号）。
    ask: 同一个线程调用的方法里，又对 `lock:stock` 加了一次锁。会怎样？
    options:
      blocks:
        label: 自己等自己
        why: 用 SETNX 才会这样。这段脚本认得出字段是调用者自己的。
      counts:
        label: Redis 里的计数加一
        why: 脚本认得出字段是调用者自己的。
      local:
        label: 不访问 Redis，直接通过
        why: 每次重入都要访问一次 Redis，顺便确认锁还在。
  re-entered:
    text: |
      这就是**可重入**：计数变成 {{holds}}，TTL 也重新充满。

      Java 的脚本用 HINCRBY 加一；redisson-ts 用 HSET 直接写入新的计数，这样请求重发也不会多算。两者写出的 hash 一样。
    ask: 同一进程里的另一个线程调用 `tryLock()`，能拿到吗？
    options:
      refused:
        label: 不能，它是另一个持有者
        why: UUID 相同，但冒号后面那段不同。
      three:
        label: 能，计数变成 3
        why: 持有者是线程而不是进程，冒号后面那段不同。
  other-thread:
    text: |
      key 存在，却没有这个调用者的字段，所以脚本什么都不改，只返回锁剩余的毫秒数：`{{reply}}`。

      愿意等的调用者就靠它决定睡多久。
  inner-unlock:
    text: |
      内层方法解锁。计数减到 {{left}}，key 还在，也不通知任何人。

      每次 `lock()` 都要配一次 `unlock()`。少一次，只要进程还活着，锁就不会释放。
  last-unlock:
    text: |
      外层解锁把计数减到 {{left}}。key 被删除，同一段脚本还会往锁的频道发一条消息，唤醒等待者。

      Java 用 DEL 删 key；这里是 HDEL 删掉最后一个字段，效果相同。
  not-yours:
    text: |
      应用 1 持有锁。应用 2 没有锁，却要用自己的身份执行解锁脚本，就像 `tryLock()` 失败后仍在 `finally` 里解锁那样。
    ask: 这次解锁会怎样？
    options:
      freed:
        label: 锁被释放
        why: 直接 DEL 才会这样。脚本只动调用者自己的字段。
      waits:
        label: 等应用 1 做完
        why: 脚本从不等待，查完调用者的字段就返回。
      nothing:
        label: 什么也不会发生
        why: 脚本只动调用者自己的字段。
  untouched:
    text: |
      hash 里没有它的字段，锁原封不动。Java 会因此抛出 `IllegalMonitorStateException`。redisson-ts 里只有持有者才拿得到 `unlock()`，所以应用 2 是手动发的脚本。

      接下来，应用 2 改用 DEL。
  deleted:
    text: |
      锁没了。校验写在脚本里，Redis 本身并不认识持有者：DEL 和 `forceUnlock()` 都会绕过它。

      应用 1 还在干活，毫不知情。应用 2 这就去加锁。
  found-out:
    text: |
      两个应用同时进了临界区。现在轮到应用 1 解锁，它自己反倒成了外人：字段不在，应用 2 的锁没被误删。

      线上如果加过锁的线程抛出 `IllegalMonitorStateException`，多半就是这个原因：锁早已过期或被删。
twists:
  stranger: 解别人的锁
answer: |
  RLock 是一个 hash，只通过 Lua 脚本修改。字段是 `UUID:线程 id`，值是重入次数。key 不存在或已有自己的字段就加锁成功，否则返回剩余 TTL。解锁先校验字段再减一，减到零就删除 key 并发布消息。
notes: |
  - 先问：用 `SET NX PX` 做的锁，持有者再加一次会怎样？
  - 再问字段为什么要两段：线程 id 在不同进程里会重复；只用 UUID，同一进程的线程就都能进来。
  - 图中是 redisson-ts 的脚本。Java 用的是 HINCRBY 和 DEL，未减到零的解锁还会重置 TTL；key、字段和频道完全相同。
  - 要记住：持有者到次数的 hash，每次修改都在一段脚本里完成。
