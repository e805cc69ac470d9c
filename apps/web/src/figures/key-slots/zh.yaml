title: key 在哪个槽，命令发给了谁
about: 把最近一条命令的 key 画进各自的槽和节点，并标出参与哈希的部分。`match` 再加上匹配该模式的已有 key
empty: 集群里还没有命令得到回复。
slot: 槽 {{slot}}
marked: 高亮的部分
hashed: 参与哈希计算
