title: 看门狗
question: 为防持有者挂掉，锁必须会过期。可业务执行得更久怎么办？
belief: 持锁线程挂掉后，看门狗会发现并释放锁。
steps:
  held:
    text: |
      应用 1 获取 `lock:stock` 时没有指定租期（`leaseTime`），key 的 TTL 是默认的 {{ttl}}。而它的任务比这更久。
    ask: 这把锁会怎样？
    options:
      expires:
        label: 任务做到一半就过期
        why: 指定了固定租期才会这样。不指定时，客户端会续期。
      renewed:
        label: 客户端不断重置 TTL
        why: 客户端里的这个定时器就是看门狗。
      server:
        label: 只要连接还在，Redis 就留着它
        why: Redis 不会把 key 和连接绑在一起，续期得靠客户端。
  renewed:
    text: |
      加锁 {{sinceGrant}}后，也就是 TTL 的三分之一，客户端里的定时器（**看门狗**）执行一段脚本：如果锁还是自己的，就把 TTL 重置为 {{ttl}}。

      应用 1 上的圆环就是这个 TTL。它重新充满，时间轴上出现了第一个锯齿。
  outlived:
    text: |
      加锁已过去 {{sinceGrant}}，最初的 TTL 本该到期，但这已是第 {{renewals}} 次续期。

      应用 2 在等。它不轮询，而是睡到收到解锁消息，或者上次得知的 TTL 耗尽。
  released:
    text: |
      应用 1 持锁 {{held}}，续期 {{renewals}} 次。解锁停掉了看门狗，也唤醒了应用 2，它在 {{handover}}后拿到了锁。

      现在来搞点破坏，先从忘记解锁开始。
  task-dies:
    text: |
      应用 1 的任务没解锁就结束了，好比抛了异常又没写 `finally`。进程本身还活着，应用 2 很快会来加锁。
    ask: 应用 2 什么时候能拿到锁？
    options:
      freed:
        label: 马上，看门狗会释放它
        why: 看门狗从不删除 key，也不监视线程，它只会续期。
      expires:
        label: TTL 耗尽时
        why: TTL 永远耗不尽。看门狗属于客户端而不是线程，会一直续下去。
      forever:
        label: 永远拿不到
        why: 看门狗属于客户端而不是线程，会一直续下去。
  renewed-for-nobody:
    text: |
      任务早已不在，锁却续了 {{renewals}} 次，应用 2 还在等，直到应用 1 的进程退出为止。

      务必在 `finally` 里解锁，或者交给 redisson-ts 的 `withLock`。
  crashed:
    text: |
      应用 1 持着锁，整个进程崩溃了。
    ask: 应用 2 什么时候能拿到锁？
    options:
      at-once:
        label: 马上，因为连接断了
        why: B 确实看到连接断开，但 key 并不和连接绑定。
      ttl:
        label: TTL 耗尽时
        why: 看门狗随进程一起没了，TTL 自然走到了头。
      never:
        label: 永远拿不到
        why: 看门狗随进程一起没了，没人再给 key 续期。
  expired:
    text: |
      崩溃 {{sinceCrash}}后，应用 2 拿到了锁。过期不会发布消息：应用 2 能醒来，是因为它事先知道 TTL。

      这正是 TTL 的用处。
  leased:
    text: |
      同样的任务，但应用 1 指定了 {{ttl}}的租期，而且不检查锁是否还在。
    ask: 任务比租期长，会发生什么？
    options:
      renewed:
        label: 看门狗会延长租期
        why: 一旦指定租期，看门狗就不会启动。
      two-holders:
        label: 应用 2 和应用 1 同时持锁
        why: 一旦指定租期，看门狗就不会启动。
  lease-ran-out:
    text: |
      应用 1 还在干活，key 就过期了，应用 2 趁机做完了整个任务。时间轴上红色那段就是两个持有者并存的时间。

      过期之前，redisson-ts 已通过 `hold.signal` 提醒过应用 1，只是它没理会。Java 则没有任何提醒。
  cut-off:
    text: |
      应用 1 与 **B** 断开几秒，刚好够让一次续期失败。它的客户端被设置成 Java Redisson 3.16 的行为。
    ask: 链路恢复时 TTL 还很充裕，锁安全吗？
    options:
      resumes:
        label: 安全，下一次续期会成功
        why: 没有下一次了。3.16 里，只有上一次续期成功才会安排下一次。
      stops:
        label: 不安全，续期已经停了
        why: 3.16 里，只有上一次续期成功才会安排下一次。
  renewal-failed:
    text: |
      续期超时，看门狗就此停下。留意链路恢复之后的圆环。
  never-resumed:
    text: |
      网络早已恢复，key 却过期了；应用 1 还在干活，应用 2 就进来了。Java 只会打一条错误日志，不会通知持有者。
  fails-too:
    text: |
      同样的断链，同样的续期失败，这次用 redisson-ts 自己的行为，如今的 Java Redisson 也是如此：继续尝试。
  resumed:
    text: |
      链路恢复，续期及时成功。假如一直不成功，redisson-ts 的 `hold.signal` 会赶在 key 过期前通知应用 1。
twists:
  forgotten-unlock: 忘记解锁
  crash: 持有者崩溃
  fixed-lease: 固定租期
  java-3-16: 一次续期失败（Java 3.16）
  keeps-trying: 一次续期失败（如今）
answer: |
  不指定租期时，锁的有效期是 30 秒，客户端每 10 秒续期一次。进程挂了，锁会过期；只是线程挂了，锁会被一直续下去。指定固定租期则不会启动看门狗。
notes: |
  - 先问：为什么不干脆把 TTL 设得很长？“持有者崩溃”给出了答案：等待者得把它全部等完。
  - 连着演示“忘记解锁”和“持有者崩溃”，问区别在哪：前者的进程还活着，定时器也就还在。
  - 这里每把锁在加锁 10 秒后首次续期，与 Java 3.16 相同。从 3.44 起，Java 把一个客户端的锁放在同一轮里续期，首次续期可能更早。
  - `hold.signal` 是 redisson-ts 独有的，Java 不会通知持有者锁已丢失。
  - 要记住：看门狗只管续期，而且只在没有指定租期时才启动。
