title: 时间轮
lead: 客户端要为每把锁、每条命令设定时器，其中大多数又会被取消。时间轮的添加和取消都是常数时间，而且所有任务共用一个闹钟。
note: 这里运行的是真实的 redisson-ts 客户端，网络不耗时。看门狗始终使用这个时间轮。在 Node 上，其他定时器交给运行时；本图的时钟把它们也放进时间轮，Java Redisson 的超时就是这样处理的。Java 用的是 Netty 的 HashedWheelTimer：1024 个桶，每个 tick 最长 100 ms。
buttons:
  lock: 加锁
  lease: 加锁，租期 5 秒
  unlock: 解锁
  hang: 冻结节点并发送 GET
  thaw: 解冻节点
  scatter: 随机放 20 个任务
  tick: 走一个 tick
  next: 走到下一个任务
  advance: 前进 5 秒
presses:
  task: 添加 {{value}} 秒后的任务
  advance: 前进 {{value}} 秒
form:
  seconds: 秒数
  task: 添加任务
  advance: 前进
  invalid: 请输入 0 到 {{max}} 秒之间的时间，最多精确到毫秒。
  full: 任务已满，等一些任务触发后才能再添加。
real:
  title: 客户端自己的时间轮
  size: "{{bucketCount}} 个桶 × {{tickMs}} ms = 每圈 {{turn}} 秒。空心的任务还要再等至少一圈。"
model:
  title: 分层时间轮
  about: 模型，接收同样的任务
  level: 每格 {{time}}
  how: 各层指针连起来就是当前时间。指针走到某一格，格里的任务就降到更细的一层；到了最底层才触发。
dial:
  label: 时间轮，指针在 {{hand}} 号桶，共 {{total}} 个任务。
  hand: "{{hand}} 号桶"
  turn: 第 {{turn}} 圈
stretch:
  title: "{{first}}–{{last}} 号桶"
  earlier: 前一段桶
  later: 后一段桶
  follow: 跟随
table:
  task: 任务
  due: 到期
  bucket: 桶
  turns: 剩余圈数
  zoom: 放大到 {{bucket}} 号桶
  empty: 没有等待中的任务，也就不设闹钟。
  more: 还有 {{more}} 个
node:
  up: 节点正常响应
  frozen: 节点已冻结
kinds:
  renewal: 续期 {{lock}}
  deadline: "{{lock}} 截止"
  reply: 响应超时
  connect: 连接超时
  pause: 等待重试
  own: 你的任务
steps:
  empty: 现在是 {{now}} 秒，指针在 {{hand}} 号桶，时间轮是空的。
  waiting: 现在是 {{now}} 秒，指针在 {{hand}} 号桶。下一个是任务 {{id}}（{{what}}），{{due}} 秒到期。
  placed: "{{reason}}任务 {{id}} 在第 {{dueTick}} 个 tick 到期，{{dueTick}} mod {{bucketCount}} 得 {{bucket}}，放入该桶。"
  cancelled: 任务 {{id}}（{{what}}）被取消：直接从 {{bucket}} 号桶移除，无需查找。
  settled: 不必再等响应了，对应的超时任务 {{id}} 从 {{bucket}} 号桶移除。
  passed: 时间轮向前查找下一次闹钟的时间，跳过了 {{bucket}} 号桶里的任务 {{id}}：它属于后面的圈，{{due}} 秒才到期。
  lapped: 指针经过 {{bucket}} 号桶，但任务 {{id}} 要到 {{due}} 秒才到期，所以留在原处。剩余圈数：{{turnsLeft}}。
  fired: "{{bucket}} 号桶里的任务 {{id}} 触发。{{reason}}"
  cascaded: 模型中，{{from}} 层的指针走到了任务 {{id}}（{{due}} 秒到期），它降到 {{to}} 层的 {{slot}} 号格。
  renewed: 节点重置了 {{lock}} 的 TTL。
  lost: 客户端通知 {{lock}} 的持有者：锁可能已经丢失。
  answered: 节点响应了 GET。
  failed: 重试次数用完，GET 失败。
placed:
  renewal: 看门狗安排下一次续期。
  deadline: 客户端记下锁可能过期的时刻。
  reply: 发出一条命令，并限定等待时间。
  connect: 建立一条连接，并限定等待时间。
  pause: 客户端先等一会儿再重试。
  own: 你添加了一个任务。
fired:
  renewal: 看门狗请求节点为锁续期。
  deadline: 锁的 TTL 即将耗尽。
  reply: 响应没有按时到达，客户端关闭这条连接。
  connect: 连接没有按时建立。
  pause: 客户端开始重试。
  own: 它的时间到了。
tour:
  place:
    text: 一个 tick 是 10 ms，所以 3 秒后的任务在第 300 个 tick 到期，放进 300 号桶。不管已有多少任务，都不用排序，也不用比较。表盘上每个扇区是 16 个桶，点击即可放大。
  far:
    text: 一圈只有 10.24 秒。25.37 秒后的任务在第 2537 个 tick 到期，绕回来落在 `2537 mod 1024 = 489` 号桶，图中画成空心。
  lap:
    text: 时间前进 6 秒，指针会先后遇到这两个任务。
    question: 4.89 秒时指针走到 489 号桶，桶里的任务会怎样？
    options:
      fires: 触发
      stays: 留在原处
      moves: 移到另一个桶
    answer: 它留在原处，剩余圈数减一。Netty 每个 tick 都会醒来，把经过的任务的 `remainingRounds` 减一；redisson-ts 记的是到期的 tick，可以一直睡到有任务到期。
  cascade:
    text: 模型不用数圈。每一层对应时间的一位数字，所以 25.37 秒到期的任务先在 2 号格等待，再随着各层指针的到来依次降到 5、3、7 号格。40 个格子就能覆盖 100 秒，代价是任务要搬动几次。
  watchdog:
    text: 再看客户端自己的任务。不指定租期的锁有效期是 30 秒，看门狗把续期任务放在 10 秒之后。任务触发时，节点重置 TTL，客户端换上新的截止任务，并安排下一次续期。
  lease:
    text: 释放这把锁，再加一把 `leaseTime` 为 5 秒的锁。
    question: 之后时间轮里有什么？
    options:
      both: 续期任务和截止任务
      deadline: 只有截止任务
      none: 什么都没有
    answer: 指定租期就不会启用看门狗。剩下的只有截止任务：redisson-ts 靠它在 key 即将过期时提醒持有者。
  timeout:
    text: 到目前为止，每个响应超时任务都因为响应到达而被取消。现在节点冻结了，`GET` 的超时任务在 3 秒后触发。重试前的等待也是一个任务。解冻节点，再走到下一个任务，就能看到响应。
