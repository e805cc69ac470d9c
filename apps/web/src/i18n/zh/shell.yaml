header: { course: 总览, challenges: 挑战, search: 故障搜索, menu: 前往…, present: 演示 }
lesson:
  belief: 常见说法
  belief-open: 真是这样吗？试试“{{twist}}”。
  belief-false: ✕ 错
  revealed: 答案
  more: 下面还有
  to-course: 回到课程总览
