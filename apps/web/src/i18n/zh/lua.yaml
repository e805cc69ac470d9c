lua:
  empty: 还没有脚本运行过。可以加一把锁，或在控制台发送 EVAL。
  list: 运行过的脚本
  detail: 脚本
  script: 脚本 {{sha}}
  operation: { lock: { acquire: 加锁, renew: 续期, release: 解锁, query: 查询 } }
  why: 为什么运行？
  calls_other: 调用 Redis {{count}} 次
  line: 第 {{line}} 行
  more: ……其余 {{more}} 项未显示
  result: 返回值
  effects: 效果
  transaction-effects: 所在事务的效果
  no-effect: 没有任何改动。
  replicated: 复制给 {{replicas}} 的是命令，而非脚本
  effect:
    key: { written: "写入 {{key}}：{{value}}", deleted: "删除 {{key}}", expired: "发现 {{key}} 已过期" }
    keyspace: { flushed: 清空所有 key }
    channel: { published: "向 {{channel}} 发布消息，本节点订阅者：{{receivers}}" }
