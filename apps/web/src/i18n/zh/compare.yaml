compare:
  none: 还没有别的未来
  how: 先往后播放，再回到过去，做个操作或改个设置。你看过的那个未来会作为分支留在这里，与新的未来并排对比。也可以先保留当前运行，再去修改。
  keep: 保留当前运行
  branches: 分支
  branch: 分支 {{id}}
  present: 当前
  switch: 切换
  switch-to: 切换到{{name}}
  drop: 丢弃{{name}}
  same: 步骤和设置都与当前相同
  with: 多了“{{what}}”
  without: 没有“{{what}}”
  step-at: "{{seconds}} 秒时 {{what}}"
  setting: "{{name}} 为 {{value}}（当前为 {{other}}）"
  unset: 默认值
  and: ；
  more: 另有 {{number}} 处
  running: 正在运行分支… {{percent}}%
  stopped: 分支的运行已停止。
  retry: 重新运行
  identical: 两次运行的每个事件都相同。做个操作或改个设置，看看它们从哪里分叉。
  parting: 分叉点
  shared: 前 {{number}} 个事件完全相同。
  ends: 此后再无事件
  all-hold: 各项检查均通过
  holders: 持锁者：{{apps}}
  stories: 两边的经过
  same-story: 此后的消息有所不同，但决策、故障和回复都一样。
  in-present: 当前：{{text}}
  in-branch: 分支：{{text}}
  stage-of: 此刻的舞台：{{name}}
  mode: { stories: 全部经过, differences: 只看差异, stages: 舞台 }
