why:
  ask-of: 为什么：{{what}}
  title: 为什么？
  back: 返回
  of-host: "{{host}}：{{state}}"
  missed: "{{what}}，但始终没有到达 {{node}}"
  earlier: 更早的原因
  since-start: 从一开始就是这样。
  never-written: 这个 key 从未写入过此节点。
  by-step: 这是场景的安排，没有更早的原因。
  by-timer: 背后只是例行工作：定时器到点了。
  others: 其他 {{count}} 个
  slots_other: 槽 {{slots}}
  open-check: "{{check}}：为什么？"
  nth: 第 {{nth}} 个，共 {{count}} 个
  previous: 上一个违例
  next: 下一个违例
  part:
    causes: 原因
    held-up: 为什么被耽搁
    first-grant: 第一次加锁
    second-grant: 第二次加锁
    found-free: 第二次为什么看到锁是空闲的
    ignored: 此后第一个持有者仍在工作
    write: 这次写入
    no-copy: 为什么别处没有这份数据
    loss: 最后一份数据是怎么没的
    takeover: 接管
    unaware: 旧主节点为什么不知情
    beliefs: 各自的看法从何而来
    last-change: 平静之前的最后一次变化
    freed: 从何时起已无阻碍
    asleep: 等待者最后知道的情况
violation:
  mutual-exclusion: "{{apps}} 同时持有 {{lock}}。"
  mutual-exclusion-alone: "{{apps}} 的多个任务同时持有 {{lock}}。"
  lost-write_other: "{{node}} 确认过对 {{key}} 的 {{count}} 次写入，但现在没有任何节点存有这些写入。"
  two-masters: "{{successor}} 已经接管，{{deposed}} 却仍接受了写入。"
  convergence: 最后一次故障过去很久，{{nodes}} 仍不一致。
  progress: "{{lock}} 已经空闲，{{apps}} 却仍在等待。"
inspector:
  link: 复制连接
  link-up: 正常
  link-down: 断开
  find-key: 查找 key
  under-way: 仍在途中
  absent: 不在此节点
  show-all: 显示全部 {{count}} 项
  show-fewer: 收起
  more-keys: 还有 {{count}} 个，输入名称即可查找。
  empty: 选择节点、应用或消息，在这里查看它的状态。
