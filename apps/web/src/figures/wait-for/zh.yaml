title: 谁持有哪把锁，谁在等哪把锁
about: 最近的四个任务和四把锁，箭头表示持有和等待，成环时标红。没有选项
empty: 还没有任务收到加锁的回复。
task: { stuck: 死锁, waits: 等待中, holds: 持锁中, idle: 没有持锁 }
edge: { holds: 被持有, waits: 等待, refused: 被拒绝, gave-back: 已退还 }
locked: 已锁定
free: 空闲
