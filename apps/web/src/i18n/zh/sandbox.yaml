panel: { tools: 操作, views: 视图 }
sandbox:
  name: 沙盒
  tool: { act: 动手, console: 控制台, setup: 配置, steps: 步骤 }
  view: { stage: 舞台, diagram: 时序图, log: 日志, keys: Key, lua: Lua, compare: 对比, editor: YAML }
  undo: 撤销
  redo: 重做
  running: 正在运行场景… {{percent}}%
  stop: 停止
  stopped: 运行已停止，场景保持原样。
  dismiss: 关闭
  refused: 未执行：{{message}}
  flaw: 第 {{line}} 行第 {{column}} 列：{{message}}
  run-failed: 模拟器无法运行这个场景：{{detail}}
player: { go-to: 跳到某个时刻, go-to-hint: 秒数，例如 12.5 }
header: { dark: 深色主题 }
keys: { undo: 撤销, redo: 重做 }
lesson: { to-sandbox: 从这一刻起，到沙盒里自己动手 }
