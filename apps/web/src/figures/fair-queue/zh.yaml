title: Redis 里的公平锁队列
about: 一把公平锁、它的等待队列，以及每个位置还有多久失效。`lock` 指定锁名
empty: 还没有任务收到公平锁的回复。
holds: 持有锁
free: 空闲
order: 顺序：
deadlines: 进度条是位置的剩余有效期：
place: { waiting: 排队中, called: 已发通知, dead: 已崩溃 }
gone: { released: 已完成, gave-up: 被拒绝, crashed: 已崩溃，被移出 }
