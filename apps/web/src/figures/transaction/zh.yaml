title: 事务队列与数据
about: 最近一个 MULTI 队列或脚本、每条命令的结果、被监视的 key，以及数据的前后变化。没有选项
empty: 还没有开始任何事务。
turn: "{{client}}，第 {{turn}} 轮"
queue: MULTI · Redis 保存的队列
script: EVAL · 脚本的每一行
dropped: 未执行
replies_other: "{{count}} 个返回值"
data: 数据
watched: 监视中
undisturbed: 期间没有别人改过
tripped: WATCH 之后被改过
