title: 哪些 key 换了节点
about: 每个主节点上的 key（颜色表示最初所在的节点），以及换了节点的比例。没有选项
empty: 还没有写入任何 key。
moved: "{{total}} 个 key 中有 {{moved}} 个换了节点（{{percent}}%）"
traffic: 请求 {{requests}} · 重定向 {{redirects}} · 失败 {{failures}}
slots_other: "{{count}} 个槽"
stayed: 没动
left: 原来在这里
came: 新来的（沿用原节点的颜色）
