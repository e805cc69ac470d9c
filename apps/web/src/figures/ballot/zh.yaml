title: 选票
about: 争夺某个 `node` 的槽的集群选举：各从节点的数据、排名、等待时间和得票，以及各方声明的纪元
empty: 还没有从节点参选。
offset: 参选时的数据
wait: 拉票前的等待
votes: 得票：需要 {{needed}} 票
behind: 落后 {{bytes}} 字节
current: 数据最新
rank: 排名 {{rank}}：{{delay}}
not-standing: 未参选
not-asked: 未拉票
asking: 在纪元 {{epoch}} 拉票
won: 在纪元 {{epoch}} 当选
claims: 谁声称拥有这些槽
