title: 这把锁是谁的
question: 用 SET NX PX 加锁，用 DEL 解锁。这个 DEL 删掉的是谁的锁？
steps:
  held:
    text: |
      应用 1 用 `SET NX PX` 拿到 `lock:stock`，TTL 是 {{lease}}，也就是锁的**租期**。平时绰绰有余，可今天碰上一条慢查询，要干得更久。
    ask: 租期刚过，应用 2 来加锁，会怎样？
    options:
      waits:
        label: 得等着，应用 1 还没解锁
        why: Redis 只认 key，而 key 已经没了。
      gets-in:
        label: 加锁成功，应用 1 照常干活
        why: key 没了，也没有谁会通知应用 1。
      told:
        label: 加锁成功，应用 1 被中断
        why: key 过期管不到应用 1 的代码，它毫不知情。
  two-inside:
    text: |
      最上面一行是 Redis 里的实情，下面几行是谁在临界区里，也就是自以为持有锁、正在干活。

      应用 1 的 key 过期了，现在 key 里写的是应用 2 的名字，而应用 1 还在干活。
  finishing:
    text: |
      {{worked}}后，应用 1 干完了，照例在 `finally` 里发出 `DEL lock:stock`。
    ask: 这条命令会有什么效果？
    options:
      nothing:
        label: 没有效果，它的 key 已经过期
        why: "`DEL` 只看 key 的名字，而同名的 key 又出现了。"
      error:
        label: Redis 会拒绝，key 是应用 2 的
        why: Redis 的 key 没有归属，value 里的名字只是一段文本。
      deletes:
        label: 删掉应用 2 的锁
        why: "`DEL` 只看 key 的名字，不管 value 是什么。"
  deleted:
    text: |
      **M** 回复 `{{deleted}}`，和正常解锁一模一样，应用 1 的日志里不会有任何报错。

      应用 2 没有超时，也没做错什么，却已经没有锁的保护了。
  cascade:
    text: |
      应用 3 趁机进来，和应用 2 同时工作。接着应用 2 干完，又删掉了应用 3 的 key。

      只要请求不断，一次慢任务就能连累后面的每个持有者。解锁之前必须确认 key 是谁的。
  checked:
    text: |
      最容易想到的办法：先 `GET`，是自己的再 `DEL`。这次应用 1 按时干完，**M** 回复 `{{owner}}`，正是它自己。

      偏偏这时，应用 1 遇上了 GC 停顿。
    ask: 下一个持有者的锁安全吗？
    options:
      deletes:
        label: 不安全，应用 1 仍可能误删
        why: 在判断和删除之间，key 换了主人。
      safe:
        label: 安全，应用 1 已经判断过了
        why: 回复在当时是对的，可之后 key 换了主人。
  too-late:
    text: |
      就在这 {{paused}}里，key 过期，应用 2 拿到了锁。应用 1 醒来，仍按旧的回复行事。

      这和 `SETNX` 加 `EXPIRE` 是同一种空隙。判断和删除必须是一个原子操作。
  scripted:
    text: |
      还是那个慢任务，但三个应用都改用一段 Lua 脚本解锁：key 里是我的名字才删除。脚本执行期间，Redis 不会插入别的命令。
    ask: 两个应用同时在临界区里的情况会出现几次？
    options:
      never:
        label: 不会再出现
        why: 脚本管的是解锁。应用 1 的租期照样会在干活途中到期。
      once:
        label: 一次，应用 1 和应用 2
        why: 租期照样到期，只是不再连累后面的人。
      twice:
        label: 和之前一样，两次
        why: 应用 2 的 key 不会再被误删，应用 3 只能等。
  spared:
    text: |
      脚本发现 key 里是应用 2 的名字，什么也没删。应用 1 也从返回值得知自己丢过锁，这值得报个警。
  half-cured:
    text: |
      应用 3 老老实实排到了最后。但应用 1 和应用 2 仍有 {{overlap}}同时在临界区里。

      要解决它，租期得随着工作延长，这就是 Redisson 看门狗的活了。
twists:
  check-then-delete: 先 GET 再 DEL
  lua: 用 Lua 比较并删除
answer: |
  业务耗时超过租期时，解锁那一刻 key 可能已经是别人的，直接 `DEL` 就会误删。应该在 value 里存本次加锁的唯一标识，用一段 Lua 脚本原子地比较并删除；先 `GET` 再 `DEL` 仍有空隙。这保护的是下一个持有者，并不能阻止自己的锁提前过期。
notes: |
  - 问问大家：哪个应用犯了错？哪个应用会看到报错？
  - 这里的 `app1:1` 是为了好读。实际代码要用随机值，只用线程 id 的话，不同机器上会重复。
  - 先演示“先 GET 再 DEL”，再演示 Lua：多数人首先想到的是前者。
  - 要记住：脚本解决的是误删，不是同时持锁。
