title: 等待者：还能等多久，抢了几次
about: 一把锁的频道，以及最近五个任务各自剩余的等待时间和抢锁次数。`lock` 指定锁名
empty: 还没有任务收到加锁的回复。
no-channel: 没有频道：自旋锁靠轮询
subscribers_other: "{{count}} 个订阅者"
patience: 剩余等待时间
tries: 抢锁次数：共 {{total}} 次
for-ever: 不限时
polling: 轮询中
state:
  waiting: 已订阅
  trying: 正在重试
  holding: 持有锁
  released: 已完成
  gave-up: 已放弃
  lost: 锁已丢失
  abandoned: 没有解锁
  crashed: 已崩溃
