title: 各节点当时的值，以及谁处理了读请求
about: 对某个 key 的每次 GET 占一行，显示各节点当时的值、由谁回答、旧了多久。选项有 `key` 和 `app`
empty: 还没有写入。
master: 主节点
replica: 从节点
legend: 实心的是实际读到的值
write: "{{node}} 写入："
fresh: "{{app}}：最新"
stale: "{{app}}：旧了 {{age}}"
