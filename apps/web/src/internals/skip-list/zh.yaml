title: 跳表
lead: 大的有序集合是一条按分数排序的链表，上面架着几层“快车道”，旁边还有一个字典。点一个节点，看看怎样找到它。
buttons:
  add: 添加成员
  rank: 查排名
  score: 查分数
  raise: 加分
  range: 读一段范围
  remove: 删除成员
  redraw: 重新随机层高
  fill: 添加 1000 个成员
facts: "长度 {{size}} · {{levels}} 层 · 平均每个节点 {{mean}} 个前进指针"
header: 头节点
theHeader: 头节点
named: "{{member}}（{{score}}）"
tower: "{{member}}，分数 {{score}}，排名 #{{rank}}，层高 {{height}}。查找它"
axis:
  member: 成员
  score: 分数
  rank: 排名
legend:
  span: 跨度：这个指针前进了几个节点
  followed: 走过
  refused: 没有走
  changed: 被改写
  backward: 后退指针
more: 还有 {{rest}} 个
zoomTo: 放大到排名 {{first}} 至 {{last}}
summary: 共 {{size}} 个节点，画出了 {{drawn}} 个：最高的几个，以及查找路径上的。点 +n 可以展开。横线代表整个跳表，每一跳按比例画出。
zoomed: 排名 {{first}} 至 {{last}}（共 {{size}} 个），以及查找路径上的节点。
zoomOut: 缩小
zoomAll: 整个跳表
sum:
  title: 走过的跨度
  none: 查找还没有走过任何指针。
  passed: 查找停在第 {{at}} 个节点上。
  rank: 这是第 {{at}} 个节点。排名从 0 算起，所以是 {{rank}}。
dictionary:
  title: 字典：成员 → 分数
  note: 按 {{buckets}} 个桶的顺序列出。字典不知道排名。
  missing: 字典里没有 {{member}}。
none:
  absent: key {{key}} 不存在。
  other: "{{key}} 的类型是 {{type}}，只有有序集合才有跳表。请换一个 key 执行 ZADD。"
  listpack: "{{key}} 现在还是 listpack：成员和分数挨着放在一块内存里，查找时从头扫到尾。成员数超过 zset-max-listpack-entries（默认 128），或者某个成员长于 zset-max-listpack-value（64 字节），它才会转成跳表。"
  convert: 把上限设为 0，再添加一个成员
step:
  lookup: 从字典查到 {{member}} 的分数是 {{score}}，不用碰跳表。
  missing: 字典里没有 {{member}}，所以跳表里也没有。
  rescore: "{{member}} 的分数从 {{oldScore}} 变成 {{score}}，先要找到它的节点。"
  search:
    insert: 为 {{member}}（{{score}}）找位置，从头节点的最高层出发。
    delete: 在每一层找到 {{member}}（{{score}}）的前一个节点，从头节点的最高层出发。
    rank: 按分数 {{score}} 查找 {{member}}，沿途累加跨度，从头节点的最高层出发。
    position: 只靠跨度查找排名 {{rank}}，不比较分数。
    first: 查找低于范围的最后一个节点，从头节点的最高层出发。
    last: 查找不高于范围的最后一个节点，从头节点的最高层出发。
    count: 数一数范围的一端之前有多少个节点，从头节点的最高层出发。
  hop: L{{level}} 指向 {{here}}，没有走过头。前进，加上跨度 {{span}}，累计 {{at}}。
  ends: L{{level}} 到头了。
  tooFar: L{{level}} 指向 {{next}}，会走过头。
  down: "{{why}}下降一层。"
  bottom: "{{why}}已经是最底层，查找结束，位置：{{here}}。"
  drawnShort: "{{member}} 随机到的层高是 1，四分之三的节点都是这样。"
  drawnTall: "{{member}} 随机到的层高是 {{height}}，平均每 {{odds}} 个节点才有一个能达到这个高度。"
  linked: "{{here}}已接入。它所在的各层，原来的跨度一分为二；从它上方越过的指针，跨度加 1。"
  arrived: 找到 {{here}}。跨度之和是 {{at}}，所以排名是 {{rank}}。
  found: 下一个节点就是要摘掉的 {{here}}。
  unlinked: 原来指向它的指针改为指向它的后继；从它上方越过的指针，跨度减 1。
  overwritten: 下一个节点就是{{here}}。新分数仍在前后两个节点之间，所以直接原地改写。
  visit:
    start: 范围从 {{here}}开始。
    end: "{{here}}在跳表的一端，Redis 保存着两端的指针，不用查找。"
    up: 沿 L1 走到 {{here}}。
    down: 沿后退指针走到 {{here}}。
done:
  none: 现在没有跳表可画。
  rest: 每一层都是一条链表，节点数大约是下一层的四分之一。
  lookup: 查字典就够了，没有查找跳表。
  searched: 查找结束，走了 {{hops}} 个指针。
  arrived: 排名是 {{rank}}。走了 {{hops}} 个指针；只沿 L1 走则要 {{at}} 个。
  linked: 节点已插入，排名是 {{rank}}。每层最多改写一个前进指针，其他节点都没有动。
  unlinked: 节点已摘掉。每层最多改写一个前进指针，其他节点都没有动。
  overwritten: 顺序没变，节点的位置和层高都不变，也没有改动任何指针。
  range: 先查找一次，走了 {{hops}} 个指针；之后每个成员只走一个指针，共读了 {{read}} 个节点。
  end: 从跳表的一端读起，不用查找，共读了 {{read}} 个节点。
difference:
  count: Redis 7.0 的走法不同：它先找到范围的首尾节点，再分别求排名，共查找四次。模拟器只查找两次。
  lex: Redis 7.0 的走法不同：和按分数读取一样，它只查找一次起点。模拟器则先求出两端的排名。
  removal: Redis 7.0 的走法不同：它只查找一次，然后挨个摘掉相邻的节点。模拟器则为每个成员重新查找。
  other: 这是模拟器自己执行这条命令的走法。Redis 给出同样形式的回复，但走法可能不同。
tour:
  levels:
    text: 不超过 128 个成员的有序集合用 listpack 存储，所以先执行 `CONFIG SET zset-max-listpack-entries 0`，让它一开始就是跳表。L1 按分数串起所有节点。每个节点的层高是随机的，高层会跳过较矮的节点。指针上的数字是跨度，表示它前进了几个节点。
  rank:
    text: 节点不保存排名，否则每次插入都要改后面所有的节点。`ZRANK` 从最高层出发，不会走过头就向右，会走过头就向下。沿途的跨度加起来，就是节点的位置。
  score:
    text: 跳表是按分数排序的，而 `ZSCORE` 只拿到一个名字，却要查出分数。
    question: "`ZSCORE board kim` 会走过几个指针？"
    options:
      none: 一个也不走
      some: 几个，和 `ZRANK` 一样
      all: 沿 L1 走 11 个
    answer: 查一次字典就能从成员得到分数。刚才的 `ZRANK` 也是先查字典，才知道该找哪个分数。
  add:
    text: "`ZADD` 先查找位置，并记下每一层是在哪里下降的。然后随机决定层高：每升高一层的概率是 1/4。跳表从不需要重新平衡。"
    question: "`ZADD board 75 max` 会在 gus 和 hal 之间插入一个节点。如果它只有一层，fay 在 L2 上那个越过它的指针，跨度会怎样？"
    options:
      same: 不变
      grows: 加 1
      shrinks: 变小
    answer: 这个指针还是指向原来的节点，但途中多越过了一个。这样不用访问后面的任何节点，它们的排名就都是对的。
  move:
    text: 分数超过了相邻的节点，成员就要换位置：先像 `ZREM` 那样摘掉旧节点，再插入一个新节点，层高重新随机。
  range:
    text: 读一段范围只需查找一次，之后每个成员走一个指针。这次是倒序读取，走的是后退指针，它只存在于最底层。
  large:
    text: 真实的排行榜要长得多。图中只画最高的节点和查找路径上的节点，点 +n 可以看到它们之间的节点。
    question: 再添加 2000 个成员之后，`ZRANK` 找到一个位于中间的成员要走几个指针？
    options:
      few: 不到 50 个
      hundreds: 几百个
      thousand: 一千个以上
    answer: 每层大约走三步，而成员变成四倍才多一层，所以开销只随成员数的对数增长。
