stage:
  skewed: 时钟 {{by}}
  unknown: 不认识
  no-owners: 所有槽都未分配
  more: +{{count}}
  more-locks_other: +{{count}} 把锁
  more-faults: 另有 {{count}} 条链路
  seen-by: 视角
  truth: 实际情况
  view-of: "{{name}} 的视角"
tile:
  holding: 持有锁
  waiting: 等锁
  abandoned: 锁未释放
  lost: 锁已丢
  asking: 请求中
  stale: 槽位表过期
  moving: 迁移中
  standing: 选举中
  elected: 已当选
hands:
  hint: 右键点卡片可操作。卡片拖到卡片：切断链路；在空白处划线：网络分区；把槽拖到主节点：迁移。
  hint-touch: 点卡片可打开菜单。拖动可断链、分区、迁移槽。
  aim-cut: 拖到另一台主机，切断它与 {{from}} 的链路。Esc 取消。
  cut: 松开即切断 {{from}} 与 {{to}} 的链路。
  aim-split: 在主机之间划线，或圈出几台。Esc 取消。
  split: 松开即把 {{hosts}} 与其余主机隔开。
  aim-move: 把{{slots}} 拖到另一个主节点。Esc 取消。
  move: 松开即把{{slots}} 迁到 {{to}}。
  slot: 槽 {{first}}
  slots: 槽 {{first}}–{{last}}
  heal-link: 恢复链路 {{link}}
  heal-all: 恢复整个网络
  menu: 操作 {{host}}
  back: 返回
  crash: 宕机
  restart: 重启
  restart-empty: 清盘重启
  freeze: 冻结
  thaw: 解冻
  isolate: 隔离
  cut-to: 切断链路…
  slow-to: 拖慢链路…
  heal-to: 恢复链路…
  skew: 拨动时钟…
  unskew: 校准
  add-replica: 添加从节点
  lock: 获取 {{lock}}
  traffic: 开启流量
keys:
  host-menu: 打开当前应用或节点的菜单
timeline:
  zoom-in: 放大
  zoom-out: 缩小
  zoom-all: 显示整次运行
  steps: 步骤
  no-steps: 你的操作会标在这里
  pin: "{{what}}，{{moment}}"
  pins: "{{what}}，{{moment}}，另有 {{count}} 项"
  clock: "{{host}} 时钟"
  slow-links: 慢链路
  slow: "{{from}} 到 {{to}} 耗时 {{latency}}"
