title: 字符串（SDS）
lead: Redis 的字符串自带长度，还预留了空闲空间。所以它能存任意字节，多数 `APPEND` 也只需复制新增的部分。
buttons:
  append: 追加 8 字节
  fill: 填满空闲空间
  outgrow: 超出容量 1 字节
  int: 设为整数
  embstr: 设为 44 字节
  raw: 设为 45 字节
encodings:
  int: 64 位整数
  embstr: 至多 44 字节
  raw: 更长或被改过
absent: 这个 key 不存在，可以用 SET 或 APPEND 创建。
otherType: 这个 key 的类型是 {{type}}，SET 会把它换成字符串。
allocation: 一次分配，{{bytes}} B
integer: 没有 SDS：整数直接存在指针的位置，低位字节在前。
sharedInteger: 没有 SDS，而且这个对象是共享的：Redis 启动时就为 0 到 9999 各建好了一个。
binary: 二进制安全：C 的 strlen 遇到零字节就停，得到 {{stop}}；STRLEN 读的是头部，得到 {{length}}。
fields:
  lru: 最近访问
  shared: 共享
  pointer: buf 的地址
parts:
  object: 对象
  header: 头部
  content: 内容
  zero: 结尾的零
  free: 空闲
  slack: 未利用
window:
  offset: 起始偏移量
  earlier: 往前
  later: 往后
  summary: 概览
growth:
  title: 每次写入后的 len 与 alloc
  tally: 变长 {{lengthenings}} 次 · ▲ 重新分配 {{reallocations}} 次
  needed: 需要
  rule: 规则
  wanted: 申请
  alloc: 得到（alloc）
steps:
  absent: 没有这个 key，也就没有分配内存。
  otherType: 这个 key 的类型是 {{type}}，不是字符串。
  rest:
    int: 整个值就是一个 16 字节的对象。
    embstr: 对象和 {{length}} B 的内容在同一块内存里，没有增长的余地。
    raw: 容量 {{alloc}} B，已用 {{length}} B，再写 {{free}} B 也不必重新分配。
    full: 容量 {{alloc}} B 已经用满，再多一个字节就要重新分配。
  stored:
    int: 这个值是 64 位整数，所以直接存在对象里。
    embstr: 这个值只有 {{length}} B，可以和对象放在同一块内存里。
    raw: 这 {{length}} B 单独分配一块内存，由对象指向它。
  unpacked:
    int: "`int` 没有可供修改的字节，要先把各位数字写成 `raw` 字符串。"
    embstr: "`embstr` 从不原地修改，要先复制成 `raw` 字符串，单独占一块内存。"
  fits: 需要 {{needed}} B，容量有 {{alloc}} B，不必分配内存。
  outgrown: 需要 {{needed}} B，容量却只有 {{alloc}} B。
  doubled: Redis 按所需的两倍申请，即 {{wanted}} B。分配器向上取整到某一档规格，`alloc` 变为 {{alloc}}。
  extended: 超过 1 MB 后，Redis 只多申请 1 MB，即 {{wanted}} B。分配器向上取整到某一档规格，`alloc` 变为 {{alloc}}。
  written: 把 {{bytes}} B 复制到偏移量 {{offset}} 处。长度为 {{length}}，空闲 {{free}} B。
  padded: 先用零填满 {{padding}} B 的空隙，再把 {{bytes}} B 复制到偏移量 {{offset}} 处。长度为 {{length}}。
tour:
  embstr:
    text: 每个值都有一个 16 字节的 `redisObject`。短字符串紧跟其后，放在同一块内存里：头部、内容，再加一个留给 C 函数的结尾零。这就是 `embstr`。头部记着 `len`，所以 `STRLEN` 不用逐个去数。
  limit:
    text: 对象 16 字节、头部 3 字节、内容 44 字节，加上结尾的零，正好 64 字节，是分配器的一档规格。再多一个字节就成了 `raw`，要分配两次。后退几步，比较一下两者。
  int:
    text: 如果值恰好是一个 64 位整数，就根本不需要字符串。整数占用指针的位置，`INCR` 不必解析就能直接加。
  digit:
    text: 计数器现在是 12346，`APPEND visits 0` 会把它变成 123460。
    question: 之后它是什么编码？
    options:
      int: "`int`：它仍然是整数"
      embstr: "`embstr`：它很短"
      raw: "`raw`"
    answer: 只有 `raw` 字符串才能修改，而且 Redis 不会再检查改完的结果。它会一直是 `raw`，直到 `SET`、`INCR` 之类的命令存入新值。
  growth:
    text: "`greeting` 有 5 个字节，没有空闲空间。第一次 `APPEND` 让它变成 12 个字节，第二次再加 1 个。"
    question: 第一次 `APPEND` 之后，它的容量是多少？
    options:
      exact: 12 字节，刚好够用
      double: 24 字节，正好两倍
      more: 超过 24 字节
    answer: Redis 按两倍申请，分配器向上取整到某一档规格，多出来的部分也计入 `alloc`。第二次 `APPEND` 就不必分配内存了。
  binary:
    text: C 字符串遇到零字节就结束了。这里由 `len` 决定结尾在哪，零只是一个普通字节，所以值可以是图片，也可以是位图。
  large:
    text: "`SETRANGE` 写到末尾之外时会用零补齐。这一条把字符串加长到 3,000,000 字节。"
    question: Redis 会申请多大的容量？
    options:
      double: 所需的两倍
      megabyte: 所需的大小再加 1 MB
    answer: 到 1 MB 就不再翻倍，浪费因此有了上限。为了记下这么大的长度，头部换成了 `sdshdr32`。点击省略的部分可以查看其中的字节。
