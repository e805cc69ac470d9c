console:
  transcript: 命令与回复
  command: 命令
  completions: 补全
  target: 发送到
  on-node: redis-cli，不跟随重定向
  through-app: 由它的客户端路由和重试
  welcome: 输入一条 Redis 命令，舞台上会显示它。通过应用发送，还能看到它如何找到节点。Tab 补全，↑ 调出历史命令。
  earlier: 只显示最近 {{shown}} 条，回到更早的时刻可看到之前的。
  cut-short: 共 {{all}} 行，只显示前 {{shown}} 行。
  why: 为什么？
  push: "{{node}} 推送给订阅者"
  connection: 使用另一条连接 {{name}}
  waiting: 等待回复…
  play-on: 播放到收到回复
  crashed: "{{app}} 在收到回复前崩溃了。"
  open-quote: 引号没有闭合，或者后面缺少空格。
  too-long: 控制台一次最多接受 {{most}} 行。
  no-port: 没有节点监听 {{port}} 端口。
  follow: { MOVED: "改发给 {{node}}", ASK: "先发 ASKING，再发给 {{node}}" }
  error:
    CROSSSLOT: 同一条命令的 key 必须在同一个槽。给它们加上相同的哈希标签，如 {user}:a 和 {user}:b。
    CLUSTERDOWN: 该节点发现有槽没有可用的主节点，或者联系不上多数主节点。
    TRYAGAIN: 槽正在迁移，这些 key 暂时分处两个节点。请稍后重试。
    READONLY: 该节点是从节点，写命令要发给它的主节点。
    NOREPLICAS: 保持联系的从节点数少于 min-replicas-to-write 的要求。
    MASTERDOWN: 该从节点与主节点断开，且配置为不提供过期数据。
    NOSCRIPT: 脚本缓存各节点独立，该节点没有这个脚本。请用 EVAL 发送脚本内容。
    WRONGTYPE: 这个 key 存的是另一种类型的值，可用 TYPE 查看。
    EXECABORT: 有命令被拒绝，整个事务都没有执行。
    Connection refused: 该节点没有运行。
    Connection reset: 连接在收到回复前断开，命令可能已执行，也可能没有。
