title: 挑选从节点
about: 领头哨兵挑选从节点的四道关，以及每个从节点止步于哪一关。没有选项
empty: 还没有哨兵给从节点排过序。
by: "{{leader}} 根据各从节点的 INFO 排序。前一关打平，才看下一关。"
chosen: 选中
hurdles: { eligible: 资格, priority: 优先级, offset: 偏移量, id: 运行 ID }
rules: { eligible: 在线、数据不太旧、优先级非 0, priority: 小者胜, offset: 大者胜, id: 小者胜 }
