link:
  text: 内部
  label: 查看 {{name}} 在 {{node}} 上的内部结构
  in-memory: 看它在内存里的样子
playing: 正在运行到 {{moment}}，从 {{node}} 取出 {{name}}…
origin:
  label: 这个 key 的来源
  master: 主节点 {{node}}
  replica: 从节点 {{node}}
  sandbox: 这是沙盒运行到 {{moment}} 时，它在{{node}} 上的样子。
  lesson: 这是课程运行到 {{moment}} 时，它在{{node}} 上的样子。
  copy: 这里的命令只作用于一份拷贝，不会改变那次运行。
  writable-copy: 这里的命令只作用于一份可写的拷贝，不会改变那次运行。
  expired: 它已经过期，只是还没被删除。在这里，第一条访问它的命令就会把它删掉。
back:
  sandbox: 回到沙盒
  lesson: 前往课程
problem:
  bad-address: 这个地址没有完整给出运行、节点、key 和时刻，可能被截断了。
  no-work: 这个 key 来自一次沙盒运行，但这个浏览器里没有它。想给别人看某个 key，请分享沙盒的链接，让对方从那里打开。
  no-scenario: 这个地址指向的场景无法运行。
  absent: "{{moment}} 时，{{node}} 上没有 {{name}}。"
further:
  title: 看看内部
  sds: 字符串的字节与预留空间
  encodings: 小的哈希、列表和集合如何紧凑存放
  dictionary: 存放所有 key 的哈希表
  skip-list: 大的有序集合如何算出排名
  timing-wheel: 续期任务所在的时间轮
  event-loop: 一次只执行一条命令的事件循环
