title: 走进一个节点
lead: 六张可以动手的图，展示 Redis 和它的客户端在内存里到底放了什么。用命令或按钮操作，逐步查看一次操作的过程，随时可以回退。
tabs: 图示
no-figure: 这个地址没有对应的图。请在下面选一张。
names:
  dictionary: 字典
  skip-list: 跳表
  encodings: 紧凑编码
  sds: SDS
  timing-wheel: 时间轮
  event-loop: 事件循环
about:
  dictionary: 哈希表怎样一边服务一边扩容？SCAN 为什么不会漏掉 key？
  skip-list: 有序集合不遍历整条链表，怎样找到一个成员和它的排名？
  encodings: listpack、quicklist 和 intset 的每个字节，以及小对象何时转换编码。
  sds: 字符串的长度、预留空间，以及它在 APPEND 时如何增长。
  timing-wheel: 一个定时器怎样管好客户端里所有的看门狗续期和超时。
  event-loop: 一个线程怎样服务大量连接，一条慢命令又怎样拖住所有连接。
carried:
  note: 这是刚才那个 key 的拷贝。这里的命令不会改变原来那张图。
  back: 回到原来的图
drawing: 图
not-loaded: 这张图没能加载。请检查网络后刷新页面。
not-drawn: 这一步没能画出来。可以继续前进，或者撤销。
controls: 命令和按钮
step: 步骤
steps-left-out_other: "（只画出了前 {{drawn}} 步，之后又经过 {{count}} 步才到这里。）"
try: 试试
too-long: 命令行一次最多接受 {{most, number}} 个字符。
working: 仍在运行…
stop: 停止
trouble:
  full: 历史最多 {{most}} 条，已经满了。请撤销几条，或者重新开始。
  stopped: 已停止，一切保持原样。
  failed: "没能运行，一切保持原样：{{detail}}"
history: 历史
no-history: 还没有任何操作。你的操作会列在这里，可以回到其中任何一条。
opening: 初始内容
reset: 重新开始
more-moves: … 还有 {{count}} 条
more-lines_other: … 还有 {{count}} 行
rescue:
  timed-out: 这条命令本会阻塞，但这里没有别的客户端来唤醒它，所以按超时回复。
  reconnected: 这个连接无法再接收命令，已换成新的连接。
tour:
  start: 开始导览 · 共 {{count}} 站
  place: 第 {{stop}} 站，共 {{of}} 站
  finish: 完成
  leave: 退出导览
