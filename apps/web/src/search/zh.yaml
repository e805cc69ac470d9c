tabs: 故障搜索
comma: 、
seconds: "{{value}} 秒"
ignored: 地址里有无法识别的选项，已改用默认值：{{parts}}
finds:
  tab: 寻找反例
  title: 什么样的故障能攻破它？
  lead: 每个种子把方案跑一遍，随机注入几个故障，而且大多专挑“刚加锁成功”这类要紧关头下手。哪次运行打破了保证，它就是一个反例。
setup-label: 方案
promise-label: 要检验的保证
workload: 两个应用轮流加锁卖货，租期 10 秒，每单耗时 5 秒。
to-sandbox: 去沙盒修改。
setup:
  set-nx-px: { name: SET NX PX, on: 哨兵, about: 不续期，也不等从节点确认。 }
  rlock: { name: RLock，关闭 WAIT, on: 哨兵, about: 只要主节点写入成功，就算拿到了锁。 }
  rlock-wait: { name: RLock，开启 WAIT, on: 哨兵, about: 要有一个在线的从节点确认，才算加锁成功。 }
  redlock: { name: RedLock, on: 五个独立主节点, about: 拿到三个节点才算加锁成功；节点一重启就忘了自己的锁。 }
  fenced: { name: Fencing 锁加存储校验, on: 哨兵，开启 WAIT, about: 存储见过更大的 token 之后，就拒绝较小的。 }
  cluster-rlock: { name: RLock，关闭 WAIT, on: 集群, about: 只要主节点写入成功，就算拿到了锁。 }
  cluster-rlock-wait: { name: RLock，开启 WAIT, on: 集群, about: 要有一个在线的从节点确认，才算加锁成功。 }
  own: { name: 你自己的场景, on: 来自沙盒, about: 在它已有的步骤之上注入故障。 }
promise:
  mutual-exclusion: { name: 同一时刻只有一个持有者, about: 临界区里的任务多于锁允许的数量，就算打破，哪怕其中一个正被冻结。 }
  expectations:
    name: 销量不被覆盖
    about: 一个任务拿着旧的销量去写，抹掉了别人刚卖出的一单，就算打破。加锁要防的正是这件事。
    name_own: 场景自己写的预期
    about_own: expect 里有任何一条不成立，就算打破。没写 expect 时，任何一项检查不通过都算。
  lost-write: { name: 已确认的写入不丢失, about: Redis 确认过的写入（比如一次加锁）后来在所有节点上都没了，就算打破。 }
  two-masters: { name: 同一时刻只有一个主节点, about: 别的节点已经接管，旧主节点却仍接受写入，就算打破。 }
  fencing-order: { name: Fencing token 只增不减, about: 新 token 不大于之前发过的，就算打破。只有 fencing 锁才有 token。 }
  progress: { name: 等待者不会卡住, about: 锁已空闲而任务还等了 10 秒以上，或者发生死锁，就算打破。不检查 RedLock。 }
  convergence: { name: 各节点最终一致, about: 最后一次故障过去很久，节点间仍有分歧，就算打破。这需要结尾有很长的平静期，内置方案的运行时间不够长。 }
faults: 允许的故障
fault:
  crash: 宕机
  restart: 重启
  freeze: 冻结
  partition: 网络分区
  cut: 链路中断
  slow: 链路变慢
  skew: 时钟跳变
  migrate: 槽迁移
no-faults: 请至少勾选一种故障。
seed-count: 种子数量
seeds_other: "{{count}} 个种子"
start: 开始
stop: 停止
resume: 继续
finished: 已完成
progress: 已运行的种子
done: 已运行 {{done}}/{{of}}
lanes_other: 使用 {{count}} 个核心
unaided: 这个场景不注入故障就已经打破了保证，不必再搜索。可以换一项保证，或者直接回放这次运行。
summary:
  waiting: 还没有开始
  looking: 暂未找到反例
  found_other: "{{count}} 个种子里，有 {{finds}} 个打破了保证"
  none_other: "{{count}} 个种子都没找到反例，但这不是证明。"
  squares: 一个方格就是一个种子；种子相同，运行就完全相同。
  click: 点一个 ✕，把它精简到只剩关键故障，再看它如何发生。
  tried_other: 每次运行 {{time}}，最多注入 {{most}} 个故障，一共触发了 {{count}} 个（{{tally}}）。换一批种子，或者放开别的故障，仍有可能攻破它。
  no-fault: 勾选的故障都不适用于这个方案，所以一个也没有注入。槽迁移只适用于集群。
  failures_other: 有 {{count}} 个种子没能跑完，未计入结果。
grid: 种子。用方向键移动，按回车回放反例。
square: 种子 {{seed}}：{{state}}
state: { waiting: 尚未运行, held: 保证成立, broke: 保证被打破, failed: 运行出错 }
panel:
  name: 选中的种子
  previous: 上一个反例
  next: 下一个反例
  faults_other: 注入了 {{count}} 个故障
  shrunk_other: 已精简：{{of}} 个故障里，{{count}} 个就够了
  unfired: 未触发
  overwritten: 有一单的销量被另一单覆盖了。
  shrink: 精简并回放
  play: 回放
  save: 保存为文件
  shrinking: 正在精简：只要保证仍被打破，就继续删减、简化故障……
  undo: 回放在沙盒中进行，点“撤销”即可找回你自己的场景；浏览器后退可回到这里。
compare:
  tab: 锁的横向对比
  title: 同样的故障，五种锁
  lead: 每个种子都会在你的浏览器里把五种方案各跑一遍，统计各自失效了多少次、让大家干等了多久。
  broke_other: 失效次数（共 {{count}} 次运行）
  unavailable: 不可用时长（每次运行 40 秒）
  column: { mutual-exclusion: 两个持有者, expectations: 销量被覆盖, calm: 无故障时, mean: 平均, worst: 最差一次 }
  short: { calm: 不可用：无故障, mean: 不可用：平均, worst: 不可用：最差 }
  to-finds: 查看这些种子
  to-seed: 查看种子 {{seed}}
  zero: 点击次数可以查看对应的种子。0 只表示没找到，不是证明。
  how: 怎样保证对比公平
  rule:
    work:
      name: 同样的业务
      text: 两个应用一直在抢锁。持有者从存储读出销量，工作 5 秒，再加一写回；即使得知锁已丢失也不中止。租期一律 10 秒，主节点失联 2 秒哨兵就判它下线。
    faults:
      name: 同样的故障，按角色分配
      text: 每个种子抽出至多四个故障，形如“刚加锁成功，就让锁所在的主节点宕机”，再由各方案代入自己的主机和时刻。RedLock 没有从节点和哨兵，针对它们的故障会落到五个主节点之一。
    broke:
      name: “失效”的两层含义
      text: 出现两个持有者，是锁失效了；销量被覆盖，才是真正的损失。Fencing 本来就不防前者，只防后者，所以评价它要看后一列。如果 Redis 丢了计数器，发出重复的 token，它也会失守。
    unavailable:
      name: 不可用
      text: 从第一次请求加锁算起，没有任何正在运行的应用在临界区里工作的总时长。被冻结的持有者不算在工作。锁的交接也要花时间，“无故障时”一列就是这部分。
    reading:
      name: 这不是故障率
      text: 这些故障专挑要害下手，也远比生产环境频繁。表中的次数只能说明各方案在这批故障下的高低，不代表你的系统多久会出一次事。
