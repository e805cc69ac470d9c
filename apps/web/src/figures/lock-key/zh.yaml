title: key 里是谁的锁
about: 锁的 key 随时间的变化，按写入者着色；下方是各应用自以为在做什么。选项为 `lock`。
empty: 还没有任务请求加锁。
key: Redis 里
absent: key 不存在
no-ttl: 没有 TTL
inside: 工作中
waiting: 等待
frozen: 停顿
crashed: 已崩溃
expired: "{{app}} 的 key 过期了"
released: "{{app}} 删除了自己的 key"
stolen: "{{by}} 删掉了{{app}} 的 key"
crowded: "{{tasks}} 个任务同时在临界区里"
