title: 字典
lead: 键空间，以及较大的哈希、集合和有序集合，底层都是这张哈希表。扩缩容时一次只搬一个桶，所以命令不必等它。
buttons:
  add: 添加一个
  find: 查找最深的
  cron: 运行定时任务
  scan: 继续扫描
  finish: 扫描到底
  top-up: 填满表
  many: 添加 1000 个
  thin: 删到稀疏
presses:
  add: 再添加 {{value}} 个
  fill: 先放入 {{value}} 个 key
  keep: 删到只剩 {{value}} 个
  scan: 用 `COUNT 1` 继续扫描
  draw: 切换到另一个字典
switch:
  label: 要画哪个字典
  keyspace: 键空间
  none: key 自己的（试试 SADD）
  hash: 哈希 {{name}}
  set: 集合 {{name}}
  zset: 有序集合 {{name}}
follow: 跟随步骤
table:
  counts_other: "{{size}} 个桶，{{count}} 个 key"
  unborn: 还没有表，写入第一个 key 时才分配。
  idle: 第二张表只在 rehash 期间存在。
  window: 桶 {{first}}–{{last}}
  bar_other: 每根柱子 {{count}} 个桶
  zoom: 要显示 {{name}} 的哪些桶
covered: { all: 已扫描, part: 已扫描一部分, none: 桶 }
hash:
  title: 哈希值 & 掩码
  idle: 哈希值的低几位就是 key 所在的桶。查找一个 key 就能看到。
  differs: 这里的哈希函数是 FNV-1a 加混淆。Redis 用带随机种子的 SipHash，落入的桶会不同。
scan:
  title: SCAN
  idle: 当前没有扫描。SCAN 按反向二进制的顺序读桶，所以两次调用之间表可以扩缩容。
  cursor: 游标 {{cursor}} = {{bits}}，反转为 {{reversed}}
  done: 游标 0：已结束
  share: "{{size}} 个桶已读 {{read}} 个"
  given: 已返回 {{count}}
  repeated: 重复 {{count}}
  awaited: 待返回 {{count}}
  missed: 遗漏 {{count}}
  before: 起始游标之前 {{count}}
rest:
  none: 空字典连表都没有。
  steady_other: "{{size}} 个桶里有 {{count}} 个 key，最长的链有 {{longest}} 个节点。"
  full: "{{size}} 个桶里有 {{keyCount}} 个 key：表已满，再来一个新 key 就会扩容。"
  sparse_other: "{{size}} 个桶里只有 {{count}} 个 key，不足十分之一。下一次定时任务会缩容。"
  rehashing: 正在 rehash：{{size}} 个桶已处理 {{rehashIndex}} 个。每次查找再搬一条链，定时任务则成批地搬。
  rehashing-own: 正在 rehash：{{size}} 个桶已处理 {{rehashIndex}} 个。它只靠查找推进，定时任务只管键空间。
  compact: "`{{name}}` 还小，用的是 {{encoding}} 编码，没有自己的字典。图中是存放它的键空间。"
step:
  probe:
    chain: "`{{key}}` 的哈希值与掩码相与，选中 `ht[{{table}}]` 的桶 {{bucket}}。"
    empty: "`{{key}}` 的哈希值与掩码相与，选中 `ht[{{table}}]` 的桶 {{bucket}}，它是空的。"
    moved: "`{{key}}` 的哈希值选中 `ht[0]` 的桶 {{bucket}}。rehash 已经走过这里，接着去 `ht[1]` 找。"
  compare:
    match: "`{{met}}` 正是要找的 key，在 `ht[{{table}}]` 的桶 {{bucket}}。"
    next: "`{{met}}` 不是 `{{key}}`，沿指针看链上的下一个。"
    end: "`{{met}}` 不是 `{{key}}`，链也到头了。`ht[{{table}}]` 里没有这个 key。"
  insert:
    only: "`{{key}}` 插到桶 {{bucket}} 的链表头部。"
    new: "`{{key}}` 放进 `ht[1]` 的桶 {{bucket}}。新 key 不进旧表，所以旧表只减不增。"
  remove: "`{{key}}` 从 `ht[{{table}}]` 的桶 {{bucket}} 中摘除。"
  resize:
    first: 没有 key 要搬，字典直接分配一张 {{to}} 个桶的表。
    grow: "{{keyCount}} 个 key 占满了 {{from}} 个桶，于是分配 {{to}} 个桶的 `ht[1]`，`rehashidx` 置为 0。此时还没有搬任何 key。"
    shrink: "{{from}} 个桶用不到十分之一，于是分配刚好够用的 `ht[1]`，共 {{to}} 个桶。"
  mover:
    lookup: 查找之前
    again: 同一条命令再次查找之前
    scan: 为检查过期时间或类型而查找扫到的 key 之前
    cron: 定时任务中
  skip_other: 跳过 {{count}} 个空桶，
  and: " 和 "
  move_other: "{{mover}}，{{skip}}把桶 {{bucket}} 的 {{count}} 个 key 搬到 `ht[1]` 的桶 {{targets}}。"
  rest: rehash 跳过 {{skipped}} 个空桶后就此停下，以免稀疏的表拖慢命令。
  swap: 旧表已空，被释放。{{size}} 个桶的新表成为 `ht[0]`，`rehashidx` 回到 -1。
  visit:
    empty: 扫描读到 `ht[{{table}}]` 的桶 {{bucket}}，它是空的。
    keys_other: 扫描读到 `ht[{{table}}]` 的桶 {{bucket}}，取走整条链上的 {{count}} 个 key，不管 `COUNT` 是多少。
    again: 扫描读到 `ht[{{table}}]` 的桶 {{bucket}}，其中 {{repeats}} 个 key 再次返回：缩容把读过的桶并了进来。
  advance: 把游标的二进制位反转，加一，再反转回来。游标现在是 {{cursor}}。
  done: 游标回到 0，扫描结束。
tour:
  lookup:
    text: 16 个桶里有 16 个 key。`GET k7` 先算哈希值，取低 4 位作为桶号。落在同一个桶的 key 连成链表，要逐个比较。
  grow:
    text: 现在 key 和桶一样多了。
    question: "`SET k17 v` 返回时，发生了什么？"
    options:
      chain: 只是某条链变长了
      at-once: 所有 key 都搬进了两倍大的表
      gradual: 多了一张表，旧 key 还没有搬
    answer: 一次搬完几百万个 key 会卡住所有客户端。所以 Redis 只分配 `ht[1]`，把新 key 放进去，再把 `rehashidx` 置为 0。这就是渐进式 rehash。
  move:
    text: 现在每次查找（哪怕只是读）都先搬走 `rehashidx` 处的一条链。掩码多了一位，所以桶 n 的 key 会去桶 n 或 n + 16。查找时先看 `ht[0]`，再看 `ht[1]`。
  cron:
    text: 空闲的服务器会一直留着两张表，所以定时任务也参与 rehash：每秒十次，每次一毫秒。对这么小的表绰绰有余。
  scan:
    text: 调用三次 `SCAN`。游标从最高位开始进位（0、16、8、24……），所以缩容后会合并的桶总是挨着读。两次调用之间，服务器什么都不记。
  shrink:
    text: 扫描到一半，key 被删到只剩三个。表的用量不足十分之一，定时任务把它缩到 4 个桶。游标此时指在某个桶的中间。
  finish:
    text: 客户端拿着 32 个桶时得到的游标继续扫描。
    question: 扫描结束时，剩下的三个 key 返回得怎样？
    options:
      once: 每个恰好一次
      twice: 都返回了，但有重复
      missed: 至少漏掉一个
    answer: 读了一半的桶要整个重读，所以有 key 重复。排在它前面的部分无论表多大都已读过，所以不会遗漏。使用 `SCAN` 时必须容忍重复。
