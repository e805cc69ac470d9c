title: 让 key 待在一起
question: 在集群里，一条命令什么时候能同时操作两个 key？
steps:
  neighbours:
    text: |
      应用 1 存了两个用户：`user:1001` 在槽 `{{graceSlot}}`，`user:1002` 在槽 `{{alanSlot}}`。

      碰巧，这两个槽都归 **B**。
    ask: 应用 1 把 `MGET user:1001 user:1002` 发给 B，会得到什么？
    options:
      values:
        label: 两个值，反正都在 B 上
        why: 两个 key 都在 B 上，它照样拒绝。要求是同一个槽，而不是同一个节点。
      crossslot:
        label: 报错，一个值也没有
        why: 要求是同一个槽，而不是同一个节点。
      first:
        label: 第一个有值，第二个是 nil
        why: B 先核对所有 key 的槽，再去读值，所以整条命令都被拒绝。
  refused:
    text: |
      `CROSSSLOT`。任何一个槽明天都可能迁走，靠运气跑通的命令到时就会出错，所以 Redis 今天就拒绝。

      `MSET`、`RENAME`、事务，以及传给脚本的 key，都受这条限制。
  tagged:
    text: |
      想让 key 待在一起，就用**哈希标签**（hash tag）：key 里有花括号时，只对括号里的内容算哈希。

      所以 `{user:1001}:cart` 和 `user:1001` 一样，落在槽 `{{slot}}`。
  together:
    text: |
      同一个槽，`MGET` 成功了；以后这个槽归哪个节点都一样。

      tag 要按用户、按订单来打，别按表来打：同一个 tag 的 key 全挤在一个节点上，怎么扩容也拆不开。
  scattered:
    text: |
      现在有个页面要用到全部五个 key，它们并不都带同一个 tag。

      应用 1 只调用一次客户端，就像 Redisson 的 `getBuckets().get(…)`。
    ask: 客户端会发出几条 `MGET`？
    options:
      per-node:
        label: 三条，每个节点一条
        why: B 上的 key 分属两个槽，合成一条 `MGET` 就会得到 `CROSSSLOT`。
      per-key:
        label: 五条，每个 key 一条
        why: 槽 `{{graceSlot}}` 里的两个 key 可以共用一条命令。
      per-slot:
        label: 四条，每个槽一条
        why: 节点能接受的最大分组就是一个槽。
  split:
    text: |
      {{commands}} 条命令，{{writes}} 次网络发送：按槽拆分，按节点走 pipeline，并行发出，再按原顺序拼回结果。

      耗时约一个来回，但不是原子的：别的客户端可以在各部分之间写入，某一部分也可能单独失败。
  middle:
    text: |
      tag 可以出现在 key 的任何位置。`order{100}:info` 和 `order{100}:items` 都只对 `100` 算哈希，所以一条 `MSET` 就把两个都写进了槽 `{{slot}}`。
    ask: 代码有 bug，订单号成了空串。`MGET order{}:info order{}:items` 会怎样？
    options:
      same:
        label: 成功，它们的 tag 都是空串
        why: 空花括号不算 tag，整个 key 都参与哈希。
      scattered:
        label: CROSSSLOT
        why: 空花括号不算 tag，整个 key 都参与哈希。
      invalid:
        label: key 名不合法，被拒绝
        why: 任意字节都能当 key，只不过这两个要整体参与哈希。
  empty:
    text: |
      两个 key 都连同花括号从头算到尾，落进了不同的槽。
  odd:
    text: |
      准确的规则：找到第一个 `{`，再找它后面的第一个 `}`。两者之间有内容，就只算这部分；否则算整个 key。

      所以第二对括号永远不算数，哪怕第一对是空的；括号也不能嵌套。
  your-key:
    text: |
      `{{key}}` 在槽 `{{slot}}`。把它和 `order{100}:info` 放进同一条 `MGET`，得到 `{{reply}}`。

      再试试 `{100}`、`100` 和 `{ 100 }`。
twists:
  braces: "order{100}:info 与空花括号"
  any-key: 输入你自己的 key
answer: |
  一条命令、一个事务或脚本里的 key 必须在同一个槽，否则返回 `CROSSSLOT`，仅在同一个节点上还不够。hash tag（第一对花括号里的内容）能让多个 key 落到同一个槽。其他批量操作由客户端按槽拆分、按节点走 pipeline，不保证原子性。
belief: 只要 key 在同一个节点上，就能放进同一条命令。
notes: |
  - 第一次预测前，先指出两个 key 都在 B 上，再让大家举手表决。
  - 提问：所有 key 都打上 `{app}` 会怎样？全部压力落在一个槽，也就是一个节点上。
  - Redisson 给锁的频道和队列命名时，把锁名放进花括号，正是这个原因。
  - 记住：单位是槽，不是节点。
