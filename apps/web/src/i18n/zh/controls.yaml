field:
  number: 请输入 {{min}} 到 {{max}} 之间的数，最多三位小数。
  whole: 请输入 {{min}} 到 {{max}} 之间的整数。
act:
  failed: "“{{step}}”失败：{{error}}"
  apps: 锁与流量
  app: 应用
  lock: 锁名
  lock-needed: 请填写锁名。
  hold: 持有
  lease: 租期
  watchdog: 看门狗
  wait: 最多等待
  for-ever: 一直等
  carry-on: 锁丢失后继续工作
  take-lock: 加锁
  start-traffic: 开启流量
  stop-traffic: 停止流量
  traffic-hint: 每秒十次 GET 或 SET，分布在 100 个 key 上
  host: 主机故障
  target: 目标
  for: 故障持续
  until-undone: 直到手动恢复
  crash: 宕机
  crash-hint: 杀掉进程，相当于 kill -9
  freeze: 冻结
  freeze-hint: 冻结的进程只是停住，没有退出，就像一次很长的 GC 停顿
  thaw: 解冻
  restart: 重启
  restart-empty: 清盘重启
  restart-empty-hint: 丢掉磁盘上的数据后重启节点
  skew: 拨动时钟
  skew-by: 时钟跳变
  ahead: 拨快 {{time}}
  back: 拨慢 {{time}}
  link: 从 {{host}} 出发的链路
  peer: 另一端
  cut: 切断
  cut-one-way: 单向切断
  cut-one-way-hint: "{{from}} 发出的消息到不了 {{to}}，反方向仍然畅通"
  slow: 变慢
  latency: 慢链路的延迟
  heal: 恢复
  heal-all: 全部恢复
  partition: 网络分区
  cut-off: 把选中的主机与其余隔开
  add: 添加主机
  add-master: 新主节点
  add-replica: "{{master}} 的从节点"
  add-app: 新应用
  move-slots: 迁移槽
  slots: 槽或范围
  slots-needed: 请输入 0 到 {{last}} 之间的槽，或 100-200 这样的范围。
  to: 目标主节点
  move: 迁移
  move-hint: 单个槽分阶段迁移，每阶段间隔一秒；100-200 这样的范围会一次迁完。
  no-taker: 没有其他运行中的主节点可以接收这些槽。
setup:
  topology: 拓扑
  kind: 拓扑类型
  kinds: { cluster: 集群, sentinel: 哨兵, replication: 主从复制, standalone: 单机, independent: 独立节点 }
  kind-hint:
    cluster: 各主节点分担 16384 个槽，并投票决定故障转移。
    sentinel: 哨兵监视一个主节点，在它故障时换上新的。
    replication: 从节点复制一个主节点，主节点故障时不会自动切换。
    standalone: 只有一个 Redis，数据只有一份。
    independent: 互不相识的多个主节点，应用连接 N1。
  masters: 主节点数
  replicas: 从节点数
  replicas-each: 每个主节点的从节点数
  sentinels: 哨兵数
  quorum: 法定票数（quorum）
  nodes: 节点数
  client: 所有应用的客户端
  server: 所有节点的配置
  wait: 用 WAIT 等待从节点
  "on": 开
  "off": 关
  usual: 默认：{{value}}。
  apps-differ: 各应用的取值不同，这里显示第一个应用的。
  nodes-differ: 部分节点有自己的取值。
  another: 其他配置项
  add: 添加
  unset: 默认
  refused: Redis 不接受这个值，它的回复是：{{reason}}。
  run: 本次运行
  title: 标题
  duration: 时长
  latency: 网络延迟
  latency-hint: 一条消息至少要花的时间。默认：1 ms。
  jitter: 抖动
  jitter-hint: 在此之上随机增加的上限。默认：0.5 ms。
setting:
  checkLockSyncedSlaves: 锁同步到从节点之后才算加锁成功（checkLockSyncedSlaves）。
  slavesSyncTimeout: WAIT 等待从节点的时长。
  lockWatchdogTimeout: 未指定租期时锁的有效期，看门狗每过三分之一就续期一次。
  onRenewalError: 续期失败后，看门狗是否继续尝试。
  timeout: 等待回复的时长。
  retryAttempts: 请求失败后再试几次。
  retryDelay: 两次尝试之间的间隔。
  readMode: 读请求发往主节点、从节点，还是两者都用。
  scanInterval: 客户端多久询问一次谁是主节点。
  slotCache: 客户端是否记住每个槽的归属。
  cluster-node-timeout: 节点多久没有回应就会被怀疑下线。
  cluster-require-full-coverage: 只要有一个槽没有可用的主节点，整个集群就停止服务。
  cluster-replica-validity-factor: 从节点失联超过这么多个节点超时就不再参选；设为 0 则总是参选。
  down-after-milliseconds: 节点多久没有回应就会被哨兵判为主观下线。
  failover-timeout: 一次故障转移的时限，过两倍时间后才会再试。
  parallel-syncs: 同时有几个从节点切换到新主节点。
  min-replicas-to-write: 健康从节点少于此数时，主节点拒绝写入。
  min-replicas-max-lag: 在这段时间内确认过的从节点才算健康。
  repl-timeout: 复制连接这么久没有数据就会被关闭。
  appendonly: 把每次写入记到磁盘上，重启后不丢。
  appendfsync: 这份日志多久强制刷盘一次。
fit:
  dropped: 已移除不再适用的内容：{{what}}。撤销即可找回。
  steps_other: "{{count}} 个步骤"
  expectations_other: "{{count}} 条预期"
  nodes_other: "{{count}} 个节点的单独配置"
  shortened: 这么大的集群最多运行 {{time}}，时长已相应缩短。
steps:
  none: 还没有步骤。你的每个操作和每条命令都会列在这里。
  count_other: 共 {{count}} 个步骤
  start-over: 重新开始
  start-over-hint: 换成一个全新的沙盒，撤销即可回到当前这个。
  past: 已发生
  future: 尚未发生
  never: 从未触发
  expectations: 对整次运行的预期
  after: 在 {{event}} 之后
  every: 每 {{time}}一次
  until: 直到 {{moment}}
  retime: 调整时间：{{step}}
  remove: 删除：{{step}}
  at: 触发时刻
  failed: 失败：{{error}}
  met: 符合
  unmet: 不符合
