title: 故障转移丢了锁
question: 加锁的写法完全正确，还会出现两个持有者吗？
steps:
  lagging:
    text: |
      一主一从，三个哨兵。**M** 到 **R1** 的链路刚刚卡住，还没人发现。

      应用 1 加锁只写一次，不做别的，和普通的 `SET NX` 一样。Redisson 额外的检查留到变体里再打开。
    ask: 应用 1 向 M 加锁，什么时候能得到成功的回复？
    options:
      at-once:
        label: 立刻
        why: 复制是异步的，主节点不等任何从节点就回复。
      after-replica:
        label: 等 R1 也有了这把锁
        why: 复制是异步的。锁只是一个普通的 key，M 不会为它等从节点。
  granted:
    text: |
      应用 1 只用 {{took}}就拿到了锁，开始干活。这个 key 只在 **M** 上有一份。

      每把锁都会经历这个状态。链路正常时它转瞬即逝，链路一卡，窗口就被拉长了。
  promoted:
    text: |
      **M** 宕机。{{failover}}后哨兵提升了 **R1**，客户端陆续切换过去。应用 1 还在干活，{{ttl}}的有效期还剩一大半。
    ask: 应用 2 向 R1 申请同一把锁，结果是？
    options:
      waits:
        label: 等应用 1 做完
        why: R1 根本不知道应用 1 加过锁，它只有复制过来的数据。
      refused:
        label: 旧锁过期之前，R1 不发新锁
        why: 新主节点立即提供服务，它无从知道自己漏了什么。
      granted:
        label: 加锁成功
        why: R1 上没有这个 key，在它看来锁是空闲的。
  two-holders:
    text: |
      两个应用同时进了临界区。它们都得到了当时主节点的许可，谁也没做错。
    ask: 应用 1 什么时候才能发现？
    options:
      now:
        label: 马上，Redis 会通知它
        why: 活着的节点都不知道应用 1 持有过锁，它只能自己去问。
      renewal:
        label: 看门狗下一次续期时
        why: 续期脚本会在锁里找应用 1 的字段，结果找不到。
      unlock:
        label: 只有解锁时
        why: 固定租期时是这样。有看门狗的话，下一次续期就会先发现锁没了。
  told:
    text: |
      两边同时干了 {{unaware}}之后，续期才发现锁没了。redisson-ts 通过 `hold.signal` 提醒应用 1，但它没有理会，继续往下做。

      Java 版 Redisson 只是停止续期，业务代码要到 `unlock()` 抛异常才知道。无论哪种，损失都可能已经造成。
  remedy:
    text: |
      集群的复制方式相同，所以也有这个窗口。

      常见的对策是 `WAIT`：等从节点也有了这个 key，才算加锁成功。Redisson 默认就这么做。下面两个变体来检验它。
  waiting:
    text: |
      同样的故障，打开 Redisson 默认启用的 `checkLockSyncedSlaves`。加锁脚本已在 **M** 上执行，同一条连接上紧跟着一条 `WAIT`，最多等一秒。
    ask: R1 不会回应。WAIT 超时后会怎样？
    options:
      undone:
        label: Redis 回滚这次写入
        why: WAIT 只负责数从节点。key 还在 M 上，是客户端自己不认这把锁。
      withheld:
        label: key 还在，但应用 1 不算加锁成功
        why: WAIT 只负责数从节点。客户端把 0 当作失败，然后重试。
      granted:
        label: 应用 1 照样进入临界区
        why: 这个检查防的就是它。一个从节点都没确认，客户端就会重试。
  none-counted:
    text: |
      {{waited}}后，WAIT 返回 `{{counted}}`。key 在 **M** 上，但应用 1 没有开工。**M** 此时宕机，带走的只是一把没人依赖的锁。
  one-holder:
    text: |
      **M** 宕机后，两个应用都转向 **R1**，只有一个进了临界区。代价是故障转移完成前谁也拿不到锁。

      而且这把新锁又只有一份：没有从节点在线时，检查会直接通过。redisson-ts 的 `minSyncedSlaves` 可以禁止这种情况。
  one-counted:
    text: |
      WAIT 开着，从节点有两个。**R2** 确认了，**R1** 落后，所以 WAIT 返回 `{{counted}}`。对 Redisson 来说一个就够，应用 1 开始干活。
    ask: M 马上要宕机，这把锁安全吗？
    options:
      safe:
        label: 安全，WAIT 已保证从节点上有锁
        why: WAIT 只说明有几个从节点收到了写入，管不了提升哪一个。
      can-be-lost:
        label: 不安全，仍然可能丢
        why: 提升哪个从节点，WAIT 说了不算。
  wrong-replica:
    text: |
      哨兵选主先看 `replica-priority`，再看偏移量，而 **R1** 的优先级更高。它成了主节点，放应用 2 进了临界区。

      即使优先级相同，只要故障转移时 **R2** 恰好失联，结果也一样。
  last-copy:
    text: |
      **R2** 向 **R1** 做了全量同步，应用 1 那把锁的最后一份副本也被抹掉了。

      等待全部从节点能进一步缩小窗口，但一个从节点变慢就会卡住所有加锁。如果两个持有者会造成损失，就得让存储自己拒绝过期的持有者，见第 28 课。
twists:
  wait-on: 打开 WAIT
  lagging-replica: 开着 WAIT，但另一个从节点落后
belief: 加锁之后执行 WAIT，故障转移就不会再丢锁。
answer: |
  会。复制是异步的，主节点可能发了锁、还没同步给将被提升的从节点就宕机，新主节点会把锁再发一次。Redisson 默认发送的 `WAIT` 能降低概率，但没确认的从节点仍可能被提升。要求严格的场景，必须由被保护的存储自己拒绝过期的持有者。
notes: |
  - 提问：在你的系统里，两个持有者的后果是多发一封邮件，还是多扣一次款？
  - WAIT 只返回一个数，既不回滚，也不参与选主。如果 token 也由这个 Redis 计数，它同样可能在这次切换中回退。
  - 简化：用断开的链路代表复制延迟；让一个哨兵先发现故障，这样任何种子下都能很快完成切换。
  - 记住：WAIT 缩小了窗口，但没有关上它。
