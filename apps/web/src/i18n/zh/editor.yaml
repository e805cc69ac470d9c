editor:
  label: 场景的 YAML
  apply: 应用
  discard: 放弃
  hint: Ctrl+Space 补全，Ctrl+Enter 应用。
  drafting: 尚未应用。按 Ctrl+Enter 应用。
  outdated: 开始写草稿后，场景又有改动。“应用”会覆盖这些改动（可撤销），“放弃”则显示当前场景。
  problems: 问题
  suggestions: 补全建议
  variant: 使用变体
  variant-hint: 把该变体作为当前场景。撤销可恢复其他变体。
