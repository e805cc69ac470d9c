title: 读写锁的屋里和门外
about: 谁在读写锁里，谁在门外等，以及它的 hash。`lock` 指定锁名
empty: 还没有任务收到读写锁的回复。
door: 门外
mode: { free: 没有人, read: 只对读者开放, write: 其他人一律不得进入 }
wants: { read: 等待读锁, write: 等待写锁 }
does: { read: 正在读, write: 正在写 }
gave-up: 已放弃
overtaken_other: 被插队 {{count}} 次
hash: hash {{lock}}：
