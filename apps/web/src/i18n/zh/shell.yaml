header: { course: 总览, challenges: 挑战, internals: 底层, search: 故障搜索, menu: 前往…, present: 演示 }
keys:
  step: { play: 播放或暂停, back: 后退一步, forward: 前进一步, start: 第一步, end: 最后一步 }
lesson:
  belief: 常见说法
  belief-open: 真是这样吗？试试“{{twist}}”。
  belief-false: ✕ 错
  revealed: 答案
  more: 下面还有
  to-course: 回到课程总览
not-shown: 无法显示。请检查网络，然后刷新页面。
