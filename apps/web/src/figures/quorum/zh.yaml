title: quorum 与多数
about: 哨兵针对某个 `node`（默认 M）的两道门槛：下线意见对 quorum，选票对多数。`quorum` 用于在出现 ODOWN 之前标出第一道门槛
empty: 这个场景里没有哨兵。
content: "{{master}} 正常"
crashed: 已宕机
frozen: 已冻结
voted: 投给 {{candidate}}
agree: 1. 谁认为 {{master}} 已下线
quorum: 需要 {{quorum}} 个：quorum
odown: ✓ 客观下线
no-odown: 未客观下线
votes: 2. 领头哨兵的选票
votes-for: 2. {{candidate}} 在纪元 {{epoch}} 的得票
needed: 需要 {{needed}} 票：max(quorum, {{total}} 个的多数)
leader: ✓ {{leader}} 当选
no-leader: 无人当选
