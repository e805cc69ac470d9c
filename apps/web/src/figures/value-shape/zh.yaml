title: 值长什么样
about: 按类型画出某个 key 的值的开头（含 Bitmap、HyperLogLog 和 GEO），并列出最近的命令。选项有 `key`
empty: 这个 key 还没有写入。
left: 左端（表头）
right: 右端（表尾）
sparse: 这个 HyperLogLog 还很小，用的是稀疏编码。
registers: 16384 个寄存器中的前 {{shown}} 个，其中最大的值是 {{highest}}。
cell: 这些分数的前 {{shared}} 位相同，对应整个方块；接下来四位决定落在哪一小格。
