title: 每个主节点各有一个 key、一只钟
about: "RedLock 在每个主节点上的 key、剩余时间和时钟，以及每个应用数到的票。选项：`lock`"
inside: "{{lock}} 的临界区"
overlap: "{{lock}} 的临界区里不止一个"
nobody: 没有人
free: 没有 key
tally: "已得 {{grants}} 票，需 {{majority}} 票"
vote: { granted: "✓ {{app}}", stale: "? {{app}}", cut: "✕ {{app}}" }
legend: ✓ 已授予 · ? 应用还算着这一票，但 key 已经没了 · ✕ 连不上。表盘是各节点自己的时钟
