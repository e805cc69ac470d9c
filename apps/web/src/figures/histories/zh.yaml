title: 复制历史：复制 ID 与偏移量
about: "每个复制 ID 是一条线，标出分叉点和同一分片各节点的位置。选项：`node`，分片中的任一节点"
fork: 在 {{offset}} 处分叉
