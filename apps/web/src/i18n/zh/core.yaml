loading: 正在启动模拟器…
problem:
  no-lesson: 找不到“{{detail}}”这一课。
  no-twist: 这一课没有名为“{{detail}}”的变体。
  bad-seed: 种子应是不超过九位的整数，而不是“{{detail}}”。
  long-key: 这里的 key 最多 {{detail}} 个字符。
  run-failed: 模拟器无法运行这一课：{{detail}}
  own-refused: "这节课无法打开。\n{{detail}}"
  start-over: 去第一课
header:
  lessons: 课程
  seed: 种子
  seed-hint: 种子相同，运行就相同。输入新种子后按回车。
  hash: 运行
  hash-hint: 本次运行全部事件的哈希。
  gallery: 场景
keys:
  title: 快捷键
  play: 播放或暂停
  back: 上一个事件
  forward: 下一个事件
  start: 回到开头
  end: 跳到可见的最远处
panel: { lesson: 讲解, stage: 舞台, inspector: 详情, timeline: 时间轴, player: 播放器 }
part:
  routing: 路由
  replication: 主从复制
  cluster-failure: 集群故障
  sentinel: 哨兵
  locks: 锁
  one-node: 单节点
  failover: 故障转移
  split-brain: 脑裂
unit: { ms: "{{value}}\_毫秒", s: "{{value}}\_秒" }
lesson:
  number: 第 {{number}} 课
  step: 第 {{step}}/{{of}} 步
  twist-name: 变体：{{name}}
  predict: 猜一猜
  right: ✓ 猜对了
  wrong: ✕ 和你猜的不一样
  back: 上一步
  leave-twist: 退出变体
  next: 下一步
  skip-ahead: 直接跳到
  run: 运行看看
  skip: 跳过
  next-lesson: 下一课
  twists_other: 换个条件
  route-key: 路由
  interview: 面试这样答
  interview-spoils: 展开答案（会剧透变体的结果）
  next-replay: 下一个场景
player: { play: 播放, pause: 暂停, replay: 重播, speed: 速度：, auto: 自动 }
pace:
  slowed: 放慢 {{factor}} 倍，跟踪这几条消息
  hurried: 空闲时段，{{factor}} 倍快进
  real: 实际速度
check:
  mutual-exclusion: { holds: 始终只有一个持有者, broken: 出现了两个持有者 }
  lost-write: { holds: 已确认的写入没有丢, broken: 已确认的写入丢了 }
  two-masters: { broken: 脑裂：出现两个主节点 }
  convergence: { broken: 节点仍不一致 }
  progress: { broken: 有等待者卡住了 }
election:
  waiting: 候选
  asking_other: "{{count}} 票"
  won: 当选
backlog:
  title: 复制积压缓冲区
  size: 大小
  held: 已存
  needed: 未确认
  overrun: 从节点需要的字节已被覆盖，只能全量同步。
traffic: { commands: 命令, redirects: 重定向, replication: 主从复制, gossip: Gossip, pubsub: 发布订阅 }
stage:
  close-up: 特写
  close-up-failed: 无法显示这张特写。可以切回舞台，或者刷新页面。
  key: key
  as-believed: "{{name}} 的视角"
  keys-moved_other: 已迁 {{moved}}/{{count}} 个 key
  cut: "{{link}} 断开"
app:
  name: 应用 {{number}}
  idle: 空闲
  connecting: 连接中
  cannot-connect: 无法连接
  holding-short: 持有锁
  waiting-short: 等待中
  asking: 等待回复
  crashed: 已崩溃
  holding: 持有 {{lock}} ×{{holdCount}}
  waiting: 等待解锁消息
  abandoned: 任务已结束，锁还在
  lost: 丢失了 {{lock}}
  unprotected: 锁已丢，仍在工作
  renewal-failing: 续期失败
  renewal-stopped: 续期已停止
  map: 本地槽位表
  stale-map: 本地槽位表：{{slots}} 已过期
  no-map: 没有槽位表
  frozen: 已冻结
  master: 写入 {{master}}
node:
  master: 主节点
  replica: 从节点
  epoch: 纪元 {{epoch}}
  keys_other: "{{count}} 个 key"
  slots: 槽 {{slots}}
  slot-count_other: "{{count}} 个槽"
  migrating: "{{slot}} 迁出中 →"
  importing: → {{slot}} 迁入中
  in-sync: 已同步
  behind: 落后 {{bytes}} B
  link-down: 连接断开
  sentinel: 哨兵
  down: 不可用
  no-link: 断开
  cluster-down: 集群不可用
  watching: 认 {{master}} 为主
  offset: 偏移量 {{offset}}
crc:
  open: 逐位查看 CRC16
  close: 关闭 CRC16 图示
  play: 逐位播放
  pause: 暂停逐位播放
  bit-slider: key 的第几位
  bit: 第 {{bit}}/{{of}} 位
  done: 完成
  byte: key 字节
  register: 寄存器
  shifted: 左移
  result: 结果
  differs: key 的这一位是 {{bit}}，移出的是 {{out}}：不同，做异或。
  same: key 的这一位是 {{bit}}，移出的是 {{out}}：相同，不异或。
  remainder: 16384 是 2¹⁴，取模就是取低 14 位：{{crc}} 得到槽 {{slot}}。
timeline:
  time: 运行时间
  cluster: 集群
  network: 网络
  hold: 持有锁
  links-cut: 多条链路同时断开
  links-healed: 多条链路同时恢复
  migrations: 槽迁移
  wait: 等待
  abandoned: 任务已结束，看门狗仍在续期
  crashed: 已崩溃
  cut: "{{from}} 与 {{to}} 断开"
  migration: 槽 {{slot}}：{{node}} → {{to}}
  overlap: 两个持有者
  overlap_shared: 持有者过多
  renewed: 续期到 {{ttl}}
  coming: 正在模拟…
  hidden: 先猜一猜，才能看到后面的事
  hidden-short: 先猜一猜
  decisions: 决策
  frozen: 已冻结
  partition: 网络分区
  two-masters: 脑裂
  lost-writes: 丢失的写入
  lost-count_other: "{{count}} 次写入"
  lost-keys: "对 {{keys}} 个 key 的 {{count}} 次已确认写入"
  lost_other: "对 {{key}} 的 {{count}} 次已确认写入"
  promoted: "{{node}} 晋升"
  full-sync: "{{replica}} 全量同步"
  partial-sync: "{{replica}} 部分同步"
inspector:
  state: 状态
  role: 角色
  master-epoch: 主节点，纪元 {{epoch}}
  replica-of: "{{master}} 的从节点"
  slots: 槽
  migrating: 迁出
  importing: 迁入
  offset: 复制偏移量
  acked: "{{replica}} 已确认"
  believes: "{{node}} 眼中的集群"
  pong: PONG {{seconds}} 秒前
  why-redirect: "{{node}} 为什么回复 {{reply}}？"
  doing: 当前
  renewal: 续期
  stale: 已过期：{{slots}} 实际在 {{owner}}。
  layers: 最近一次请求经过的各层
  pools: 到各节点的连接
  on-the-wire: 报文
  sent: 发出时间
  took: 传输耗时
  never-arrives: 没能送达
  why-sent: 为什么会发出？
  votes: 得票来自
renewal: { watchdog: 由看门狗续期, lease: 固定租期，不续期, failing: 失败，将重试, stopped: 已永久停止 }
layer:
  objects: 对象层
  executor: 执行层
  topology: 拓扑层
  transport: 传输层
  pending: 等待回复
  finished: 已完成
  connection: 到 {{node}} 的{{use}}连接
route:
  slot-map: 查表：{{slot}} → {{node}}
  guess: 随机选了 {{node}}
  moved: MOVED → {{node}}
  ask: ASK → {{node}}，仅一次
  only-node: "{{node}}"
  replica: 从节点 {{node}}
use:
  shared: 共享
  shared-hint: 以 pipeline 方式承载所有普通命令
  leased: 池化
  leased-hint: 每次借给一条会阻塞的命令，例如 WAIT
  subscriber: 订阅
  subscriber-hint: 接收解锁消息
grounds:
  ask: 槽 {{slot}} 正在迁出，而 key 不在 {{node}} 上。
  moved: 在 {{node}} 的表里，槽 {{slot}} 归另一个主节点。
  tryagain: 槽 {{slot}} 正在迁移，只有部分 key 在 {{node}} 上。
caption:
  command: 命令
  lock: { acquire: 加锁, renew: 续期, release: 解锁, query: 查询 }
  subscribe: 订阅
  unsubscribe: 退订
  topology: 读取集群信息
  granted: 加锁成功
  busy: 被占用，剩 {{ttl}}
  renewed: 已续期
  released: 已释放
  gone: 锁不是你的
  subscribed: 已订阅
  unlock-message: 解锁消息
  subscription-ended: sunsubscribe
  message: 消息
  stream: 复制流
  ack: ACK
  snapshot: 快照
  is-down: 它下线了吗？
  ask-vote: 请投我一票
  agrees: 已下线
  disagrees: 我这儿正常
  voted: 投给你
  voted-elsewhere: 已投别人
  switch-master: +switch-master
meaning:
  command: "{{from}} 向 {{to}} 发送命令。"
  cli: 在 {{to}} 所在的机器上用 redis-cli 发送。
  lock:
    acquire: 一段 Lua 脚本：锁空闲或已属于自己，就记下持有次数并设置 TTL；否则返回剩余时间。
    renew: 一段 Lua 脚本：锁还属于自己，就重置 TTL。
    release: 一段 Lua 脚本：减少一次持有；减到零就删除 key，并发布解锁消息。
    query: 查询锁的状态，不做任何修改。
  subscribe: "{{from}} 希望在锁释放时得到通知。"
  unsubscribe: "{{from}} 不再等待这把锁。"
  topology: "{{from}} 询问集群的布局。"
  reply: "{{from}} 的回复。"
  outcome: 对 {{to}} 来说，这表示：{{outcome}}。
  redirect:
    moved: 槽 {{slot}} 归 {{owner}}，这次和以后都去那里。
    ask: key 不在这里，槽 {{slot}} 正迁往 {{owner}}。去那里试试，仅此一次。
    tryagain: 这些 key 暂时分处两个节点，请稍后重试。
  unlock-message: 锁已释放。这只是提示，{{to}} 仍要去争抢。
  subscription-ended: 频道所在的槽已迁出 {{from}}，{{to}} 需要到新的主节点上重新订阅。
  message: "{{to}} 订阅的频道上来了一条消息。"
  stream: "{{from}} 的写入，到复制流的第 {{offset}} 字节为止。"
  ack: "{{from}} 已执行到复制流的第 {{offset}} 字节。"
  snapshot: "{{from}} 的全部数据，用于全量同步。"
  upkeep: 哨兵的例行消息：PING、INFO，或通告自己看法的 hello。
  psync: "{{from}} 报上自己的复制历史，以及缺少的第一个字节。"
  is-down: "{{from}} 连不上主节点，问 {{to}} 是否也这么看。"
  ask-vote: "{{from}} 想主持这次故障转移。{{to}} 每个纪元只有一票，先到先得。"
  switch-master: "{{from}} 通知订阅者：主节点换了。"
  bus:
    PING: &heartbeat 集群总线上的心跳，共 {{bytes}} 字节，带着 {{from}} 的纪元、槽位 bitmap，以及另外几个节点的近况。
    PONG: *heartbeat
    MEET: "{{from}} 请求 {{to}} 接纳它为成员。"
    FAIL: 多数主节点都连不上某个节点，{{from}} 通知所有节点把它标记为下线。
    UPDATE: "{{to}} 用旧纪元声明了槽，{{from}} 告诉它这些槽现在归谁。"
    AUTH_REQUEST: "{{from}} 为接替主节点拉票，只有持有槽的主节点能投票。"
    AUTH_ACK: "{{from}} 把本纪元唯一的一票投给 {{to}}。"
    MFSTART: "{{from}} 请主节点暂停写入，以便手动故障转移。"
    PUBLISH: &published 经集群总线转发的发布消息。
    PUBLISHSHARD: *published
