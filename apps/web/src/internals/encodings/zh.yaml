title: 紧凑编码
lead: 一个指针就占 8 字节，比很多值本身还大。所以 Redis 把小集合紧挨着放进一整块内存，等它们变大再换结构。选一个 key，或在命令里用到它，就能看到它真实的字节。
absent: key 不存在
bytes: "{{bytes, number}} B"
bytes-before: 转换前 {{bytes, number}} B
bytes-now: 现在 {{bytes, number}} B
per-item: 每个元素 {{bytes}} B
more: 另有 {{more, number}} 个
in-view: "{{first}}–{{last}}，共 {{total}}"
fold: 收起数据
earlier: 查看前面的元素
later: 查看后面的元素
node: 节点 {{index}}
inside: 节点 {{index}} 里的 listpack
up-to: 最大 {{most}}
buttons:
  add: 添加一个
  find: 查找一个
  remove: 删除一个
  insert: 插入列表中间
  fill: 填到上限
  outgrow: 添加一个大的
  cascade: 连锁更新
gauges:
  entries: 成员数
  fields: 字段数
  longest: 最长字节数
  non-integers: 非整数成员
  no-setting: 只能存整数
  full: 已满
  over: 超限
panels:
  listpack:
    name: listpack
    note: 内存里真实的字节
  ziplist:
    name: 压缩列表 ziplist
    note: 这是模型，Redis 7 已不再使用
  quicklist:
    name: quicklist
    note: 内存里真实的 listpack 链表
  linked:
    name: 双向链表
    note: 这是模型，Redis 从 3.2 起不再这样存列表。每个元素要一个 24 B 的链表节点、一个 16 B 的对象和一个字符串
  intset:
    name: 整数集合 intset
    note: 内存里真实的字节，升序排列，低位在前
converted:
  entries: 它的元素个数曾超过上限，因此转换了编码。
  longest: 它曾写入超过长度上限的字符串，因此转换了编码。
  non-integers: 它曾加入不是 64 位整数的成员，因此转换了编码。
not-compact:
  too-big: 转换不可逆，删掉元素也不会变回紧凑编码。
  would-fit: 它现在两项都没有超限，但转换不可逆。只有重新构建（比如 `RESTORE` 或重启）才会变回紧凑编码。
  string: 这个 key 是字符串，它有自己的一套编码。
  none: 还没有可画的内容。用 `HSET`、`ZADD`、`RPUSH` 或 `SADD` 建一个 key 吧。
go-to:
  dictionary: 看看字典怎样工作 →
  skip-list: 看看跳表怎样工作 →
  sds: 看看字符串怎样存放 →
rest:
  listpack: 同样的元素，listpack 占 {{bytes, number}} 字节，ziplist 占 {{modelBytes, number}} 字节。`backlen` 记的是本项编码加数据的长度，`prevlen` 记的是前一项的长度。
  quicklist: quicklist 每个节点才花一份指针开销，双向链表则是每个元素一份。
  intset: 每个成员都占 {{bits}} 位，算一下偏移就能访问任意一个。总共 {{bytes, number}} 字节。
  converted: 这个 key 的编码是 `{{encoding}}`。它更占内存，但查找成员时不必逐个遍历。
  none: 这张图跟随上一条命令用到的 key。
steps:
  scan:
    found: listpack 没有索引，只能从头遍历。比较了 {{comparedCount}} 个名字，在第 {{index}} 项找到。
    missed: listpack 没有索引，要把 {{comparedCount}} 个名字全比较一遍，才知道它不存在。
  splice:
    insert: listpack 在第 {{index}} 项腾出位置，写入这一对。后面的字节整体后移，其他项都不用改写。
    delete: listpack 删掉第 {{index}} 项起的一对，后面的字节前移，其他项都不用改写。
    replace: listpack 替换第 {{index}} 项就完事了。`backlen` 只描述自己这一项，所以其他项都不用变。
  zip-insert: ziplist 写入 {{bytes}} 字节作为第 {{index}} 项，开头记着前一项的长度。
  zip-delete: ziplist 删掉第 {{index}} 项处的内容，排在后面的那一项因此换了邻居。
  zip-prevlen:
    grows: 第 {{index}} 项要记下 {{previousBytes}}，而 1 字节最多记到 253。它的 `prevlen` 扩成 5 字节，整项变成 {{bytes}} 字节，后面若还有一项，也得跟着改。
    shrinks: 第 {{index}} 项的前一项现在是 {{previousBytes}} 字节，它的 `prevlen` 缩成 1 字节，整项变成 {{bytes}} 字节。
    fits: 第 {{index}} 项现有的 `prevlen` 放得下 {{previousBytes}}。整项长度不变，更新到此为止。
    stays-wide: 1 字节本来就放得下 {{previousBytes}}，但第 {{index}} 项仍保留 5 字节，好让更新到此为止。
  node-put: 节点 {{node}} 还有空间，元素直接写进它的 listpack。
  node-new: 这个位置上没有放得下的节点，于是为它新建节点 {{node}}。
  node-split: 元素要插在一个已满节点的中间，节点只好分裂。新元素和其中一部分成为节点 {{node}}。
  node-merge: 分裂之后，能放进同一个 listpack 的相邻节点会合并。两个节点合成了节点 {{node}}。
  list-insert: 双向链表为同一个元素分配 {{itemBytes}} 字节，把它接在下标 {{index}} 处。
  list-set: 两种列表都替换了下标 {{index}} 的元素。即使节点因此超限，也不会分裂。
  list-remove: 两种列表都从下标 {{index}} 起删除元素。空节点会释放，但变小的节点不会合并。
  list-remove-equal: 两种列表都删除了匹配的元素。空节点会释放，但变小的节点不会合并。
  probe:
    less: 还剩下标 {{low}} 到 {{high}}。中间是 {{other}}，{{item}} 比它小，留下左半边。
    more: 还剩下标 {{low}} 到 {{high}}。中间是 {{other}}，{{item}} 比它大，留下右半边。
    equal: 还剩下标 {{low}} 到 {{high}}。中间正是 {{item}}，在下标 {{index}} 找到了。
  missing: 范围已经空了。{{item}} 不在集合里，它应排在下标 {{index}}。
  beyond: "{{item}} 落在首尾成员之外，肯定不在集合里，不必查找。"
  too-wide: "{{bits}} 位放不下 {{item}}，它不可能在集合里，不必查找。"
  upgrade: 升级：为了放下 {{item}}，所有成员都按 {{bits}} 位重写一遍。
  add: "{{item}} 写到下标 {{index}}，比它大的成员各后移一位。"
  delete: 删除 {{item}}，比它大的成员前移。宽度仍是 {{bits}} 位：intset 不会降级。
  convert:
    entries: 元素太多，全部复制到 `{{encoding}}` 里。内存从 {{fromBytes, number}} 字节变成 {{toBytes, number}} 字节。
    longest: 有字符串太长，全部元素复制到 `{{encoding}}` 里。内存从 {{fromBytes, number}} 字节变成 {{toBytes, number}} 字节。
    non-integers: 它不是 64 位整数，全部成员复制到 `{{encoding}}` 里。内存从 {{fromBytes, number}} 字节变成 {{toBytes, number}} 字节。
tour:
  listpack:
    text: 小的 Hash 并不是哈希表，而是 listpack：一整块内存，字段（蓝）和值（绿）交替排列。每一项由编码、数据和用于反向遍历的 `backlen` 组成。`36` 很小，直接放进了编码字节。
  ziplist:
    text: Redis 7 之前用的是 ziplist，每一项开头记着前一项的长度。这个 `prevlen` 在 253 以内占 1 字节，从 254 起占 5 字节。我们调高 64 字节的上限，存入四个字符串，每项正好 251 字节。
  cascade:
    text: 紧挨在这四项前面的值 `x`，现在要改成 260 字节长。
    question: 在 ziplist 里，这四项中有几项的长度会变？
    options:
      none: 都不变
      next: 只有紧跟着的一项
      all: 四项都变
    answer: 第一项需要 5 字节的 `prevlen`，于是从 251 字节变成 255 字节，第二项因此也要扩，依此类推。这就是连锁更新。listpack 的每一项都不记录别的项，所以没有这个问题。
  quicklist:
    text: 列表可以很长，而修改一大块内存很慢。所以列表是一串 listpack，默认每个 8 kB，这里设成 4 个元素。看节点怎样填满，再怎样分裂、合并。旧的双向链表则要为每个元素付出指针开销。
  intset:
    text: 只含整数的小集合是 intset：一个有序数组，所有成员宽度相同，所以可以二分查找。
  upgrade:
    text: 这些成员各占 16 位，最大能存 32,767。现在加入 70,000。
    question: 集合会怎样？
    options:
      one: 只有新成员占 32 位
      all: 所有成员都占 32 位
      table: 变成哈希表
    answer: 二分查找要求成员等宽，所以全部升级。即使再删掉 70,000，也不会降级。
  convert:
    text: 加入 intset 存不了的单词 `ten`，再马上删掉它。
    question: 之后集合的编码是什么？
    options:
      intset: intset
      hashtable: hashtable
    answer: 转换是单向的。默认情况下，intset 超过 512 个成员、Hash 超过 512 个字段、ZSet 超过 128 个成员时也会转换；后两者只要有字符串超过 64 字节，同样会转换。
