title: 锁的 hash，以及刚刚执行的调用
about: 一把锁的 hash 和 TTL，旁边是最近一次脚本或命令对它的调用。`lock` 指定锁名
empty: 还没有脚本碰过锁。
absent: key 不存在
owner: 持有者：{{name}}
count: 重入次数
script: "{{app}} 发来的一段脚本，中间不会插入别的命令"
command: "{{app}} 直接发来的命令"
call:
  exists: 有人持有吗？
  hexists: 是这个持有者的吗？
  hset: 写入持有者的计数
  hdel: 有这个持有者的字段才删
  del: 不管是谁的，直接删
  pexpire: 设置 TTL
  pttl: 还剩多久？
  publish: 通知等待者
  spublish: 通知等待者
