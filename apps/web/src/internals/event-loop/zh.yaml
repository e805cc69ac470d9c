title: 事件循环
lead: 一个线程如何服务成千上万个连接。成本模型用同一批请求，比较等待套接字的五种方式。
buttons:
  get: 发送 GET
  burst: 全部同时发送
  slow: 慢命令
  big: 大回复
  connect: 添加客户端
  rush: 流量高峰
  clear: 移除所有客户端
presses:
  hold: 准备场景
  release: 开始运行
  connect: "{{value}} 个客户端连接"
  mode: 模式：$t(modes.{{value}})
  idle: 空闲连接：{{value}}
  threads: io-threads {{value}}
  threads-read: io-threads-do-reads {{value}}
modes: { blocking: 阻塞, non-blocking: 非阻塞, select: select, poll: poll, epoll: epoll }
kinds: { get: GET, slow: 慢命令, big: 大回复 }
settings: { mode: 模式, idle: 空闲连接 }
turn:
  title: 循环
  number: 第 {{turn}} 轮
  reactor:
    wait: { name: "{{call}}", does: 谁就绪了？ }
    accept: { name: 连接应答处理器, does: 接受新连接 }
    read: { name: 命令请求处理器, does: 读取，然后执行 }
    write: { name: 命令回复处理器, does: 套接字重新可写 }
    before-sleep: { name: beforeSleep, does: 处理待办工作 }
  plain:
    accept: { name: accept, does: 接受新连接 }
    read: { name: read, does: 从内核拷贝 }
    execute: { name: 执行, does: 执行命令 }
    write: { name: write, does: 拷贝到内核 }
buffers:
  title: 每个连接的缓冲区
  kernel: 内核
  user: 服务器进程（用户空间）
  client: 客户端
  received: 接收缓冲区
  query: 查询缓冲区
  run: 执行
  reply: 回复缓冲区
  send: 发送缓冲区
  absent: 未连接
  backlog: 待接受
  closed: 已关闭
  handler: 回复处理器
  sendFrom: 从 {{name}} 发送 GET
  none: 还没有客户端，先添加一个。
  idle: "{{idle}} 个空闲连接"
  idleScanned: "{{idle}} 个空闲连接，逐个检查"
timeline:
  title: 线程与请求的时间线
  summary: 已汇总，放大可看到每一步
  label: 每个线程做了什么，每个请求花了多久
  main: 主线程
  never: 始终没有回复
  earlier: 向前
  later: 向后
  in: 放大
  out: 缩小
tones:
  look: 查找就绪连接
  accept: 接受连接
  read: 读
  execute: 执行
  write: 写
  overhead: 唤醒、自旋等
  queued: 请求未读取
  served: 已读取，未回复
comparison:
  title: 同一批请求在各模式下的表现
  mode: 模式
  each: 每个请求的延迟
  mean: 平均延迟
  worst: 最大延迟
  calls: 系统调用
  scanned: 检查的 fd
  busy: CPU 占用
  stuck: 谁也得不到回复：阻塞在空闲连接上
  refused: 无法运行：描述符必须小于 {{limit}}
assumptions:
  label: 成本模型
  lead: 每项成本都是假设的约数，并非实测。请看趋势，不要较真微秒数。
  open: 查看假设
  systemCall: 一次系统调用
  socketWork: 每次接受、读、写的协议栈开销
  copyPerKilobyte: 与内核之间拷贝 1 kB
  scanPerDescriptor: 检查一个描述符
  wakeUp: 唤醒休眠的线程
  command: 执行一条 GET
  slowCommand: 执行慢命令
  handOut: 给 I/O 线程分发一批任务
  sendPerKilobyte: 网络发送 1 kB
  arrivalGap: 两次到达的间隔
  request: 一个请求
  reply: 一个回复
  bigReply: 一个大回复
  sendBuffer: 套接字的发送缓冲区
  rules:
    latency: 延迟从请求到达内核算起，到内核收下回复的最后一个字节为止。客户端发送时不等待回复。每个线程独占一个核，CPU 100% 即一个核。
    blocking: 阻塞式服务器只有一个线程，客户端收到最后一个回复后就断开。每个连接一个线程可以避免等待，代价是各自的栈和上下文切换。
    sockets: 空闲连接在零时刻之前已被接受。处理器每次只调用一次 write；写满的套接字空出一半后重新可写。
    order: select、poll 和 epoll 驱动同一个 Reactor，顺序与 Redis 7.0 一致，I/O 线程也只用于这三种模式。Redis 在 Linux 上使用 epoll，没有基于 poll 的事件循环。Redis 8 重新设计了 I/O 线程。
    absent: 不包含定时器、持久化、复制、TLS、CPU 缓存和协议解析的开销，也不包含 Redis 每轮给一个客户端写超过 64 kB 就暂停的规则。
endings:
  served_other: "{{count}} 个请求都已回复。换一种模式，再处理一遍同样的请求。"
  quiet: 还没有请求。没有客户端就先添加一个，再发送 GET。
  stuck: 唯一的线程阻塞在空闲连接的 read() 上，其他连接永远不会被接受。
  refused: select 只能容纳小于 {{limit}}（FD_SETSIZE）的描述符，这些连接已经超出。poll 和 epoll 没有这个限制。
steps:
  listener: 监听套接字
  comma: 、
  scan:
    all: "{{call}} 逐个检查全部 {{scanned}} 个描述符，耗时 {{time}}。就绪的有：{{who}}。"
    allEmpty: "{{call}} 逐个检查全部 {{scanned}} 个描述符，耗时 {{time}}，没有一个就绪。"
    list: epoll_wait 只返回内核的就绪列表，其余一概不看：{{who}}。
    listEmpty: epoll_wait 发现内核的就绪列表是空的。
  sleep:
    wait: 线程在 {{call}} 中休眠 {{time}}，不占用 CPU。
    accept: accept() 阻塞 {{time}}，直到有客户端连接。
    read: read() 阻塞 {{time}}，直到 {{who}} 发来数据。其他客户端的请求只能等着。
    write: write() 阻塞 {{time}}，直到 {{who}} 的发送缓冲区腾出空间。
  wake: 有套接字就绪，内核唤醒线程。
  accept: accept() 从连接队列中取出 {{who}} 的连接，并分配描述符。
  backlog-empty: 再调用一次 accept()，返回 EAGAIN：连接队列已空。
  watch:
    kernel: 为 {{who}} 注册命令请求处理器。epoll_ctl 让内核监视它，只需注册这一次。
    own: 为 {{who}} 注册命令请求处理器，并把它加入每次调用 {{call}} 都要传入的集合。
  miss: 没有数据。{{scanned}} 次调用返回 EAGAIN，白白耗费 {{time}} 的 CPU。
  read: read() 把 {{bytes}} 从内核的接收缓冲区拷贝到 {{who}} 的查询缓冲区。
  execute:
    get: "主线程执行 GET #{{id}}。回复先放进 {{who}} 的回复缓冲区，还没有写入套接字。"
    slow: "{{who}} 的慢命令占用主线程 {{time}}。这期间不接受连接，不读取，也不回复。"
    big: "请求 #{{id}} 的回复放进了 {{who}} 的回复缓冲区，套接字一次装不下。"
  write:
    plain: write() 把 {{bytes}} 从 {{who}} 的回复缓冲区拷贝到内核的发送缓冲区。
    before-sleep: 再次等待之前，beforeSleep 把 {{who}} 的 {{bytes}} 拷贝到内核。一次写完，不需要命令回复处理器。
    write: 命令回复处理器把 {{who}} 最后的 {{bytes}} 拷贝到内核。
    part: "{{who}} 的发送缓冲区只装得下 {{bytes}}，还有 {{left}} 留在回复缓冲区。"
  watch-writable: "{{who}} 的套接字已写满，于是注册命令回复处理器，等有空间时再调用。这期间可以服务其他客户端。"
  unwatch-writable: "{{who}} 的回复缓冲区已空，移除它的命令回复处理器。"
  hang-up: "{{who}} 没有请求了，断开连接。这时才能接受下一个客户端。"
  stuck: read() 阻塞在一个永远不发数据的空闲连接上。
  postpone: I/O 线程已唤醒，命令请求处理器只把 {{who}} 放入待读队列。
  hand-out: 主线程把 {{clients}} 个客户端轮流分给 {{threads}} 个线程，包括它自己。
  shared-read: 各线程并行读取，主线程等它们全部完成，再独自执行命令。
  shared-write: 各线程并行写出，主线程等它们全部完成。
  too-few: 只有 {{clients}} 个客户端有待写回复，不足 {{needed}} 个，所以 I/O 线程挂起，由主线程自己写。
tour:
  blocking:
    text: 最简单的服务器接受一个连接，然后调用 `read()`，一直阻塞到这个客户端发来数据。A、B、C 依次连接，随后 B、C、A 依次发送请求。
    question: 谁最先得到回复？
    options: { A: A, B: B, C: C }
    answer: A 最后发送，但线程在 A 的套接字上阻塞于 `read()`，B 和 C 的请求只能留在内核里。
  non-blocking:
    text: 在非阻塞套接字上，没有数据时 `read()` 立即返回 `EAGAIN`。线程轮流尝试每个套接字，谁都不用久等。但看看表中的系统调用和 CPU：它从不休眠。
  poll:
    text: "`select` 和 `poll` 用一次调用询问所有套接字，并休眠到有连接就绪。但每次调用都要检查全部描述符。有 1,000 个空闲连接时，大部分时间都花在查找上。"
  epoll:
    text: 使用 `epoll` 时，每个套接字只需用 `epoll_ctl` 注册一次。还是那三个请求，这次有 10,000 个空闲连接。
    question: 整个过程中，`epoll_wait` 检查多少个描述符？
    options: { few: 寥寥几个, once: "大约 10,000 个", always: "每轮 10,000 个" }
    answer: 数据到达时，内核把套接字放进就绪列表，所以空闲连接不花时间。`select` 连这么多连接都容纳不下。
  turn:
    text: Redis 采用 Reactor 模式：等待事件，再为每个事件调用处理器，接受连接、读取或回复。三个客户端同时发送。单步走完这一轮，看请求如何穿过各个缓冲区。
    question: GET 的回复在哪里写入套接字？
    options: { read: 命令请求处理器, write: 命令回复处理器, before-sleep: "`beforeSleep`" }
    answer: 回复在下一次等待之前写出。只有套接字写满时才注册命令回复处理器，点“大回复”就能看到。
  slow:
    text: A 发送一条慢命令，比如在大库上执行 `KEYS *`。B 和 C 紧接着各发一条 GET。它们的请求到了内核，却要等慢命令结束才会被读取。
  threads:
    text: 设置 `io-threads 4` 和 `io-threads-do-reads yes`，八个客户端发送三轮请求。待回复的客户端达到线程数的两倍时，I/O 线程才会唤醒。
    question: 哪些线程执行命令？
    options: { one: 只有主线程, all: 四个线程都执行 }
    answer: 其他线程分担读写，其余时间自旋等待。所以命令不需要加锁，而慢命令依然会拖住所有客户端。
