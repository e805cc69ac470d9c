title: 谁在怀疑谁
about: 每个集群节点等待某个 `node` 的时长与节点超时的对比，以及它收到的主节点下线报告与多数的对比
empty: 还没有哪个集群节点迟迟不回应。
subject: 各节点眼中的 {{suspect}}
wait: PING 已等待多久 / 节点超时
reports: 下线报告：{{masters}} 个主节点中需 {{needed}} 个
verdict: 它的判断
no-ping: 没有 PING 在等
healthy: 正常
told: "{{toldBy}} 告知"
