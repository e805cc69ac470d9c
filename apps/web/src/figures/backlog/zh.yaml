title: 复制积压缓冲区与各从节点的位置
about: "主节点的积压缓冲区：既是一个环，也是复制流上的一个窗口；并标出每个从节点缺多少。选项：`node`"
empty: 还没有主节点建立积压缓冲区。
oldest: 环里最早的字节
newest: 主节点的偏移量
stream: 写出的整条复制流，着色部分还在环里
offset: 位于 {{offset}}
missing: 缺 {{bytes}} B
overwritten: （其中 {{bytes}} B 已被覆盖）
