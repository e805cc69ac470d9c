diagram:
  list: 按顺序排列的消息与决策。用上下方向键逐条查看。
  empty: 这些主机之间还没有消息。试试加锁、让节点宕机，或打开 Gossip。
  votes: 投票
  routine: 例行
  kind-hint:
    commands: 命令及其回复
    redirects: MOVED、ASK 和 TRYAGAIN
    replication: 同步，以及发往从节点的写入
    gossip: 节点之间、哨兵之间的心跳
    pubsub: 订阅与发布的消息
    votes: FAIL、UPDATE 和选举消息
    routine: 复制的 ACK 与 PING、拓扑刷新和批量流量
  hosts: 主机 {{shown}}/{{all}}
  busiest: 只看最活跃的
  all: 全部显示
  lost: （未送达）
  stalled: （滞留 {{time}}）
  slow: （耗时 {{time}}）
  landed: （{{time}} 后送达）
  stretch: 从视图顶部开始，保存 {{from}} 至 {{to}}。
  link:
    cut: 链路切断：{{hosts}}
    cut_many: 网络分区：{{hosts}} 被隔离
    healed: 链路恢复：{{hosts}}
    healed_many: "{{hosts}} 的链路已恢复"
    slowed: 延迟改变：{{hosts}}
  span:
    wait: 等待锁
    hold: 持有锁
    abandoned: 任务已结束，锁未释放
    crashed: 已宕机
    frozen: 已冻结
    cut: 被隔离
    migration: 正在迁移槽
    violation: 同时存在两个
