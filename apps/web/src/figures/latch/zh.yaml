title: 闭锁（CountDownLatch）
about: 把闭锁画成一道门，每个计数是一根门闩：谁抽走了它，谁在等，谁已通过。`latch` 指定名称
empty: 还没有用到闭锁。
waits: 等待归零
counted: "{{app}} 已减一"
outstanding: 尚未完成
passed: 被唤醒后通过
walked-through: 没等就通过
