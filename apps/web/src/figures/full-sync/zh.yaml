title: 全量同步
about: "传输中的快照，以及排在它后面的写命令和缓冲区上限。选项：`replica`"
empty: 还没有从节点。
phase: { asking: 1. PSYNC, snapshot: 2. 传快照, loaded: 3. 加载, streaming: 4. 命令传播 }
wire:
  asking: 等待快照
  snapshot: 偏移量 {{offset}} 处的数据
  loaded: 偏移量 {{offset}} 处的数据
  streaming: 写一条，传一条
dropped: 连接已断开
attempt: 第 {{attempt}} 次尝试
offset: 偏移量 {{offset}}
buffer: "{{master}} 为 {{replica}} 准备的输出缓冲区：快照之后的写命令"
used: "{{kb}} kB"
overflowed: "{{kb}} kB：超限，全部丢弃"
limit: 硬限制 {{kb}} kB
