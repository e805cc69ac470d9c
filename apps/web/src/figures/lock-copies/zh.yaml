title: 谁在临界区，谁有锁的副本
about: "临界区里的应用、每个节点上锁的副本，以及 WAIT 数到了几个。选项：`lock`"
inside: "{{lock}} 的临界区"
overlap: "{{lock}} 的临界区里不止一个"
nobody: 没有人
no-copy: 没有 key
waiting: WAIT …
counted: WAIT 返回 {{replicas}}
fed: ← 复制自 {{master}}
starved: ✕ 收不到 {{master}} 的数据
