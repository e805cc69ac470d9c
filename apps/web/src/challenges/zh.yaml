name: 挑战
about: 每个挑战给你一套正在运行的系统、一个目标和有限的步数。输赢由模拟器判定，办法不限，奏效就算。“最佳”是目前已知的最少步数。
missing: 没有“{{name}}”这个挑战。现有的挑战如下。
numbered: 挑战 {{number}}
terms: 最佳 {{par}} 步 · 限 {{budget}} 步
solved_other: 已通关，用了 {{count}} 步
used: 已用 {{used}}/{{budget}} 步 · 最佳 {{par}} 步
met: 已达成
unmet: 未达成
comma: 、
verdict:
  no-moves: 还没出招。每走一步，都会把整个过程重跑一遍再判定。
  not-yet: 还没成功。播放一下，看看这几步造成了什么。
  spent: 还没成功，步数已用完。改一步，或者撤回一步。
  rule-broken: 违反了规则：{{rule}}
  at-par_other: 通关！用了 {{count}} 步，追平最佳。
  under-par_other: 通关！只用了 {{count}} 步，刷新最佳。
  over-par_other: 通关！用了 {{count}} 步，其实 {{par}} 步就够。
  borrowed: 这是参考解法，可以通关。
tab: { task: 任务, moves: 出招, hints: 提示 }
story: 背景
watch: 从头播放
begin: 开始出招
why: 原理
next: 下一个挑战
all: 全部挑战
rules: 规则
to-sandbox: 去沙盒里继续，不受规则限制
kind: { crash: 让主机宕机, freeze: 冻结主机, link: 切断或拖慢链路, partition: 制造网络分区 }
rule:
  faults: 可以{{kinds}}。不能执行命令，也不能改配置和既定的步骤。
  settings: 可以修改“出招”里列出的配置，改动从头生效。故障安排不能动。
  spare: 不能对{{hosts}} 下手。
  length: 每个故障最多持续 {{time}}。
  count-faults: 一共 {{budget}} 步。一个故障算一步，到时自动恢复不另算，手动恢复再算一步。改时间、删除和撤销都不计步。
  count-settings: 一共 {{budget}} 步。每个与初始值不同的配置项算一步，反复调整不另算。
foul:
  setup: 违反规则：不能改配置。
  given-steps: 违反规则：不能改既定的步骤。
  budget: 违反规则：一共 {{budget}} 步，已经用完。请先撤回一步。
  kind: 违反规则：本挑战不允许“{{move}}”这类操作。
  disk: 违反规则：“{{move}}”会破坏磁盘，磁盘不能动。
  repeat: 违反规则：“{{move}}”会重复执行，而一步只能发生一次。
  spared: 违反规则：不能对{{host}} 下手。
  length: 违反规则：每个故障最多持续 {{time}}，“{{move}}”超时了。
stage:
  menu: 右键或轻点卡片出招。
  link: 在卡片间拖动可断链。
  partition: 画圈可分区。
  none: 点卡片可查看它的内部状态。
make-move: 走一步
moment: 发生时刻
moment-hint: 故障就发生在当前显示的时刻。可以在这里输入，也可以拖动进度条，或点下面时间表里的一行。
schedule: 时间表
put-back: 改回初始值
start-again: 重新开始
hint: 看第 {{nth}} 条提示（共 {{of}} 条）
no-more-hints: 提示已看完
lessons: 相关课程
solution: 查看解法
play-solution: 把解法放上舞台
solution-note: 它会替换你走的步骤，也不算你通关。撤销即可找回自己的步骤。
not-restored: 保存的进度无法读取，或已不符合本挑战，所以从头开始。
not-saved: 浏览器拒绝保存这次尝试，刷新后会丢失。
newer: 保存的挑战记录是版本 {{written}}，当前的 Slotscope 只能读取版本 {{readable}}，已原样保留。这次的操作不会保存。
