log:
  lines: 日志行
  host: 主机
  all-hosts: 所有主机
  kind: 类别
  level: 级别
  search: 搜索日志
  save: 保存为文本
  saving: 正在保存…
  count_other: "{{count, number}} 行"
  searching: 正在搜索…
  none: 没有匹配的日志。试试更详细的级别，或清空搜索。
  kinds:
    all: 所有类别
    faults: 步骤与故障
    cluster: 集群
    sentinel: 哨兵
    replication: 主从复制
    persistence: 持久化
    locks: 锁
    client: 客户端
    data: 命令与 key
    network: 消息
  levels:
    warning: 警告
    notice: 通知
    debug: 细节
    command: 每条命令
    message: 每条消息
