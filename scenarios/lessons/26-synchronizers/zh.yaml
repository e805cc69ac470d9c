title: 信号量、闭锁与限流器
question: 锁一次只放一个进来。要一次放两个、等大家都做完，或者五秒只许三次，该怎么办？
steps:
  asking:
    text: |
      先看 `RSemaphore`。导出任务最多同时跑两个，所以给 `exports` 设两个许可。四个应用即将各申请一个。
    ask: 两个许可都被拿走后，Redis 里存的是什么？
    options:
      owners:
        label: 记着两个持有者的 hash
        why: 那是锁的结构。信号量不记录持有者。
      keys:
        label: 每个许可一个带 TTL 的 key
        why: 只有一个 key，而且没有 TTL。
      number:
        label: 只有一个数字 0
        why: 它不记录持有者，也没有 TTL。
  full:
    text: |
      `exports` 就是个字符串，表示剩余许可数，现在是 {{free}}。脚本发现还有剩余就减一。应用 3 和应用 4 没拿到，订阅频道后休眠。

      图里的名字只有应用自己知道，Redis 只有那个数字。
  handed-on:
    text: |
      应用 1 释放许可：计数加一，并发布新的计数。{{receivers}} 个等待者一起抢，其中一个抢到了。

      释放时不校验身份。多释放一次，许可就永远变成三个。
  counting:
    text: |
      再看闭锁 `RCountDownLatch`。应用 4 把任务拆成 {{count}} 份，把 `parts` 设为这个数，然后调用 `await()`。

      每做完一份就调用一次 `countDown()`，也就是脚本里的一次 DECR。现在还剩 {{left}} 份，应用 4 在频道上休眠。
  opened:
    text: |
      计数归零，脚本删除 key 并发布消息，应用 4 继续执行。不管有多少等待者，都会被这条消息唤醒。
    ask: 应用 3 一秒后才调用 `await()`，错过了消息。它会怎样？
    options:
      passes:
        label: 直接通过
        why: 等待者会先读计数，key 不存在就当作零。
      hangs:
        label: 永远等下去
        why: 等待者会先读计数，key 不存在就当作零。
  late:
    text: |
      没有 key 就等于门开着。所以要先设好计数再让人等，否则它们会直接通过。

      和 JDK 的 `CountDownLatch` 不同，它可以重复使用：只要 key 不存在，`trySetCount` 就会成功。
  used-up:
    text: |
      最后看 `RRateLimiter`：所有应用加起来，5 秒内最多发三条短信。第 {{firstAt}}、{{secondAt}}、{{thirdAt}}各发出一个许可。应用 4 的三个线程马上也各要一个。
    ask: 它们什么时候能拿到？
    options:
      reset:
        label: 窗口重置时一起拿到
        why: 那是固定窗口，重置前后可能放过双倍的请求。
      slide:
        label: 逐个拿到，各比前三次晚 5 秒
        why: 每个许可在被拿走 5 秒后归还。
      drip:
        label: 匀速，每 1.7 秒一个
        why: 那是令牌桶的匀速补充。这里每个许可在被拿走 5 秒后归还。
  slid:
    text: |
      方框是最近 5 秒，这个窗口是滑动的。zset 按时间记下每次发放，脚本把超过 5 秒的收回来。被拒绝的调用者会得知该睡多久，所以用不着频道。

      信号量限的是并发数，限流器限的是频率。
  died:
    text: |
      应用 1 导出到一半崩溃了，{{permits}} 个许可里有一个在它手上。
    ask: 这个许可什么时候能回来？
    options:
      at-once:
        label: 马上，因为连接断了
        why: Redis 不知道应用 1 拿过许可，它只有一个数字。
      ttl:
        label: 和锁一样，30 秒后
        why: 锁有 TTL 和看门狗，许可两样都没有。
      never:
        label: 永远回不来
        why: Redis 不知道应用 1 拿过许可，它只有一个数字。
  leaked:
    text: |
      一分钟后，已经没人在干活，计数却是 {{free}} 而不是 {{permits}}。应用 3 和应用 4 只能轮流用剩下的那个许可。

      再这样崩溃一次，所有导出都会卡住，直到有人手动改回这个数字。
  leased:
    text: |
      同样的崩溃，改用 `RPermitExpirableSemaphore`，租期 {{lease}}。现在每个许可都有 id，按到期时间存在 zset 里。

      应用 1 的租期在倒计时，应用 2 的也是。
  reclaimed:
    text: |
      崩溃 {{sinceCrash}}后，一个等待者的脚本发现应用 1 的租期已过，收回许可并拿到了它。

      应用 2 活得好好的，只是它的导出比租期更久。
    ask: 应用 2 的许可会怎样？
    options:
      expires:
        label: 被下一个等待者拿走
        why: 许可没有看门狗，Java 里也没有。
      renewed:
        label: 看门狗会给它续期
        why: 许可没有看门狗，Java 里也没有。
  one-too-many:
    text: |
      许可只有 {{permits}} 个，导出却跑着三个。应用 2 要到释放失败时才会发现。

      租期避免了许可永久丢失，代价是可能超发。租期要长过最慢的任务，或者边做边调用 `updateLeaseTime`。
twists:
  holder-dies: 持有者挂了
  expirable: 可过期的许可
answer: |
  信号量是一个计数器加一个频道，不记录持有者，所以崩溃会丢许可，除非使用带租期的许可。闭锁是归零即删除的计数器，届时唤醒所有等待者。限流器是滑动窗口：用 zset 记录最近的发放，时间取自客户端时钟。
notes: |
  - 举几个场景让大家选工具：有限的 license、等十个分片加载完、短信配额。
  - 问问某个任务没来得及 countDown 就挂了会怎样：闭锁永远不开，所以 `await` 要带超时。
  - 很多文章把这个限流器叫作令牌桶。它确实记着剩余许可数，但每个许可是在被拿走一个周期后才归还的。
  - 存储结构与 Java 一致。redisson-ts 的等待者每 5 秒还会再查一次，而 Java 的等待者丢了消息可能一直挂起。
  - 要记住：这三者都没有持有者，也没有看门狗。
