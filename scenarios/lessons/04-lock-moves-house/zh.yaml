title: 锁搬家了
question: 槽迁移时，正被持有的锁还保得住吗？
steps:
  held:
    text: |
      锁就是一个带过期时间的 key。应用 1 拿到了 `lock:stock`，有效期 {{ttl}}，客户端里的定时任务**看门狗**会不断续期。它落在槽 `{{slot}}`，归 **B**。

      另有两个 key 通过哈希标签 `{lock:stock}` 落在同一个槽。
  waiting:
    text: |
      应用 2 也想要这把锁，于是订阅频道，等待解锁消息。

      这时运维开始把槽 `{{slot}}` 从 **B** 迁往 **C**。
    ask: 槽里的三个 key 会怎样过去？
    options:
      at-once:
        label: 随槽一次性过去
        why: 一次性变更的只有槽的归属。key 是一条条 `MIGRATE` 分批搬的。
      key-by-key:
        label: 分批过去
        why: key 是一条条 `MIGRATE` 分批搬的，槽的归属最后才变。
      lock-blocks:
        label: 等锁释放后才能迁
        why: 在 Redis 看来，锁就是个普通的 hash，连同 TTL 一起搬走了。
  half-moved:
    text: |
      `lock:stock` 已经在 **C** 上，另外两个 key 还在 **B**，槽也仍然归 **B**。

      迁移工具卡在了这里。应用 1 对此一无所知，而下一次续期就要到了。
  ask:
    text: |
      续期发给了 **B**，**B** 回答 **ASK**：“这个 key 不在我这儿，去问 C。”

      客户端改发给 **C**，并先带上 `ASKING`。没有它，**C** 会拒绝，因为槽还不归它。
    ask: 如果槽还在迁移，下一次续期会先发给谁？
    options:
      c:
        label: C，客户端已经记住了
        why: ASK 不会让客户端记住任何东西。槽里其他 key 还在 B，槽位表不能改。
      b:
        label: 还是 B
        why: ASK 只针对这个 key、这一次。槽里其他 key 还在 B。
      both:
        label: 两个都发
        why: 一条命令一次只发给一个节点，而槽位表里写的还是 B。
  ask-again:
    text: |
      又绕了同样的路，应用 1 的槽位表没有变。迁移结束前，这个 key 每次都要两个来回。
  try-again:
    text: |
      有人向 **B** 同时查两个 key，一个已迁走，一个还没有。哪个节点都凑不齐，所以回答是 **TRYAGAIN**：稍后再试。
  handed-over:
    text: |
      工具搬完剩下两个 key，再通知所有主节点：槽 `{{slot}}` 归 **C**。**C** 把**纪元**（epoch，相当于声明的版本号）提升到 {{epoch}}，好让它的声明压过所有旧声明。

      两个应用的槽位表现在都过期了。
    ask: 应用 1 的下一次续期发给 B，B 会怎么回答？
    options:
      ask:
        label: 和之前一样，ASK
        why: ASK 只用于仍归 B 的槽，而这个槽已经交出去了。
      moved:
        label: MOVED
        why: 槽不再归 B，这次是永久的。
      lost:
        label: 锁已经没了
        why: B 根本不会去找这个 key。锁好好地待在 C 上。
  moved:
    text: |
      **MOVED** 会更新槽位表：应用 1 现在知道槽 `{{slot}}` 在 **C**，续期直接发过去，不再需要 `ASKING`。

      应用 2 知道得更早：**B** 终止了它的订阅，它随即到 **C** 重新订阅。
  next-holder:
    text: |
      应用 1 解锁，**C** 发布解锁消息，{{handover}}后应用 2 就拿到了锁。

      锁在持有期间换了节点，却从未同时有两个持有者。
twists:
  finish: 完成迁移
answer: |
  槽是逐个 key 迁移的。期间源节点对本地没有的 key 返回 `ASK`：客户端先发 `ASKING`，到目标节点重试一次，不改槽位表；只有 `MOVED` 才会更新槽位表。锁和普通 key 一样，带着 TTL 一起迁移。
belief: 槽是一次性整体迁走的，客户端收到 ASK 后会更新槽位表。
notes: |
  - 提问：目标节点为什么非要 `ASKING`？否则槽位表有误的客户端可能写入一个还留在源节点的 key。
  - 这里故意让迁移停在半路。小槽通常几毫秒就迁完，但 `MIGRATE` 一个大 key 会同时阻塞两个节点。
  - 本课演示的是 Redis 7.0 逐个 key 迁移的做法。
  - 记住：ASK 是“这次去那边”，MOVED 是“以后都去那边”。
