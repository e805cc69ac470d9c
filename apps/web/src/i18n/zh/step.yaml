step:
  for: "{{what}}，持续 {{time}}"
  comma: 、
  node-command: "{{node}}> {{command}}"
  app-command: "{{app}} 发送 {{command}}"
  lock: "{{app}} 获取 {{lock}}，持有 {{time}}"
  lock-do: "{{app}} 获取 {{lock}}：{{entries}}"
  do: "{{app}}：{{entries}}"
  then: ；
  entry:
    if: 若 {{condition}}，{{what}}
    work: 工作 {{time}}
    read: 读 {{store}}
    write: 写 {{store}}
    lock: 获取 {{lock}}
    retry: 从头重试
  traffic_other: "{{app}} 读写 {{count}} 个 key"
  migrate_other: 把槽 {{slots}} 迁移到 {{node}}
  crash: 让 {{host}} 宕机
  restart:
    kept: 重启 {{host}}
    power-cut: 断电后重启 {{host}}
    lost: 清空磁盘后重启 {{host}}
  freeze: 冻结 {{host}}
  thaw: 解冻 {{host}}
  partition: 把 {{groups}} 与其余主机隔开
  cut: 切断 {{link}}
  heal: 恢复 {{link}}
  heal-all: 恢复所有链路
  slow: 把 {{link}} 的延迟调到 {{time}}
  skew-ahead: 把 {{host}} 的时钟拨快 {{time}}
  skew-back: 把 {{host}} 的时钟拨慢 {{time}}
  join: 添加节点 {{host}}
  join-replica: 添加 {{host}}，作为 {{master}} 的从节点
  launch: 启动 {{host}}
