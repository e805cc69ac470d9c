title: 事务：MULTI、EXEC 与 WATCH
question: Redis 事务保证了什么，又不保证什么？
steps:
  queued:
    text: |
      客户端 cli1 要从 Ada 转 30 给 Alan。`MULTI` 之后，它的命令不会立即执行，Redis 只回一句 `QUEUED`，把它们放进队列。

      什么都没锁：另一个客户端 cli2 照常访问，读到 Ada 的余额还是 {{ada}}。
  executed:
    text: |
      `EXEC` 一口气执行整个队列，中间不会插入其他客户端的命令，最后一并返回所有结果。

      Ada 剩 {{ada}}，Alan 有 {{alan}}。没有人能看到只改了一半的状态。
  discarded:
    text: |
      cli1 又开了一个事务，随后反悔了。`DISCARD` 直接丢弃队列。

      这不叫回滚，因为什么都还没执行。
  aborted:
    text: |
      第一类错误在**入队时**就能发现：命令不存在，或者像这里一样少了参数。此时 `EXEC` 返回 `EXECABORT`，一条也不执行。
    ask: 接着 cli1 依次入队 `DECRBY ada 10`、`INCRBY alan ten` 和 `INCR transfers`。ten 不是数字，`EXEC` 会怎么做？
    options:
      rollback:
        label: 回滚，Ada 的钱不会少
        why: Redis 没有 undo log，Ada 只剩 {{ada}} 了。
      stops:
        label: 执行第一条，遇到错误就停
        why: 它连停都不停，第三条也执行了。
      goes-on:
        label: 第一条和第三条都执行
        why: 那个错误只是三个返回值中的一个。
  half-done:
    text: |
      第二类错误到**执行时**才暴露：值不合法，或者 `WRONGTYPE`。出错的那条失败，其余照常生效。

      Ada 剩 {{ada}}，Alan 还是 {{alan}}，有 10 凭空消失了。`EXEC` 的每个返回值都要检查。
  watching:
    text: |
      余额够，Ada 才能花 50。队列里没法做判断，应用 1 只能先读：发送 `WATCH ada`，读到 {{ada}}，确认够用，再把 `DECRBY ada 50` 入队。
    ask: 在 `EXEC` 之前，cli2 从 Ada 那里扣了 5。结果会怎样？
    options:
      nil:
        label: cli2 成功，应用 1 的 EXEC 一条也不执行
        why: 被监视的 key 变了，所以 `EXEC` 返回 nil。
      blocked:
        label: cli2 被阻塞，等应用 1 结束
        why: "`WATCH` 不是锁，它不拦任何人，只负责发现。"
      both:
        label: 都执行，反正余额够两边扣
        why: Redis 不知道应用 1 判断的是什么。被监视的 key 只要被写过，事务就取消。
  tripped:
    text: |
      cli2 的写入触发了监视，于是 `EXEC` 丢弃队列并返回 nil。Ada 的余额是 {{ada}}。

      这就是**乐观锁**。Redis 不会替你重试。
  retried:
    text: |
      所以客户端要循环：`WATCH`、读、`MULTI`、写、`EXEC`，直到结果不是 nil。每次 `EXEC` 都会取消监视，每一轮都得从头来。

      这一轮成功了，Ada 剩 {{ada}}。如果是热点 key，大多数轮次都会白跑。
  lua-spend:
    text: |
      同一笔消费改用脚本，cli2 同样刚扣了 5。读取、判断、写入都在 Redis 内部完成，谁也插不进来。

      一个来回，不用 `WATCH`，也不用重试。Ada 剩 {{ada}}。
    ask: 下一个脚本依次调用 `DECRBY ada 5`、`INCRBY alan five` 和 `INCR transfers`，结果会怎样？
    options:
      rollback:
        label: 回滚，脚本是原子的
        why: 这里的“原子”是指不被打断，而不是要么全做要么不做。Ada 只剩 {{ada}} 了。
      stops:
        label: 执行第一条，遇到错误就停
        why: "`redis.call` 会抛出错误，脚本就此终止。"
      goes-on:
        label: 第一条和第三条都执行
        why: 那是 `EXEC`，或者用了 `redis.pcall` 的脚本。用 `redis.call`，出错就终止。
  lua-half-done:
    text: |
      脚本在出错处停下，`transfers` 没有加一。但 Ada 的 5 已经扣掉了：脚本同样不回滚。

      所有校验都要放在第一次写入之前。
  lua-malformed:
    text: |
      另一类错误也有对应：脚本有语法错误（这里是 `retrun`），编译不通过，一行都不会执行。
twists:
  lua: 改用 Lua
answer: |
  `MULTI` 让命令排队，`EXEC` 连续执行、不被打断。入队时出错，整个事务放弃；执行时出错，只有那一条失败，不会回滚。`WATCH` 是乐观锁：key 被改过，`EXEC` 就返回 nil，由客户端重试。Lua 能把读取和判断合成一步，但同样不回滚。
belief: MULTI 和 EXEC 之间有命令失败，事务就会回滚。
notes: |
  - 提问：ACID 满足哪几个？隔离性满足；原子性只是“不被打断”；持久性取决于 AOF。
  - `WATCH` 是连接上的状态，所以从 `WATCH` 到 `EXEC`，客户端必须独占一条连接。
  - 在集群里，事务或脚本的所有 key 必须在同一个槽（第 2 课）。
  - 记住：入队出错，一条不执行；执行出错，一条不撤销。
