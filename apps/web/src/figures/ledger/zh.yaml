title: 写入账本
about: 主节点应答过的每次写入，按故障前和故障后的两侧排列，标出已复制、仅一份、被拒绝或已丢失。`key` 只看一个 key，`rival` 让某个节点在晋升前就显示出来
empty: 还没有应用写入过。
before: 故障之前
master: 主节点
replica: "{{master}} 的从节点"
epoch: 纪元 {{epoch}}
fates: { copied: 已复制, alone: 仅此一份, refused: 被拒绝, lost: 确认后丢失 }
