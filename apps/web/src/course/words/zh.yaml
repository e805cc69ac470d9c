tabs: 课程页面
tab: { map: 课程总览, review: 错题回顾, glossary: 术语表, locks: 锁的对比, clients: Java 客户端, teach: 教师专区, progress: 学习进度 }
no-page: 课程里没有这个地址，请从上面选一页。
map:
  title: 动手学分布式 Redis
  lead: 共 {{lessons}} 课，每课几分钟：先提一个问题，让你猜，再把系统跑起来看结果。可以按顺序学，也可以直奔你要的那一课。
  begin: 从第 {{number}} 课开始：{{title}}
  continue: 继续第 {{number}} 课：{{title}}
  review_other: 回顾 {{count}} 道错题
  finished: 已完成 {{done}}/{{of}}
  done: 已完成
  twists: 变体 {{done}}/{{of}}
  gallery: 几个经典故障，从头到尾回放一遍。
  challenges: 给你一个目标和有限的步数。结果由检查器判定，任何可行的解法都算过关。
  search:
    title: 故障搜索
    about: 课程讲的是已知的故障，搜索则能找出还没人写下来的那些。
    finds: 寻找反例
    finds-about: 向现成的方案或你自己的场景随机注入故障，直到某项保证被打破。
    compare: 锁的横向对比
    compare-about: 同样的故障，五种锁：谁会失效，谁让人干等？
  par: 标准步数 {{par}}
  solved: "{{moves}} 步过关 · 标准步数 {{par}}"
review:
  title: 错题回顾
  lead: 猜错过的题会在这里再问一遍，答对就从列表里移除。
  place: 第 {{place}}/{{of}} 题
  so-far: 前情提要
  step: 第 {{step}} 步
  check: 提交
  next: 下一题
  later: 稍后再答
  watch: 去课里看过程
  gone: 这一课已经不再问这道题了。
  none: 暂时没有错题。课里猜错的题会收在这里。
  cleared: 错题已全部清空。
  left_other: 还剩 {{count}} 道错题。
  again: 再来一轮
  to-map: 回到课程总览
progress:
  title: 学习进度
  lead: 进度只保存在这个浏览器里，不会上传。想换浏览器就导出成文件；导入时会与现有进度合并。
  lessons: 完成的课
  twists: 完成的变体
  predictions: 猜对的题
  challenges: 通过的挑战
  export: 导出为文件
  import: 导入文件…
  reset: 重置…
  reset-ask: 清空全部进度？
  reset-warning: 这个浏览器里的课程完成情况、答题记录和挑战成绩都会被删除，只有导出过的文件才能恢复。
  keep: 保留
  erase: 清空
file:
  merged: 已把“{{name}}”合并进你的进度。
  refused: 没有导入“{{name}}”，现有进度未受影响。
  oversized: 文件超过 {{detail}} MB，进度文件不会这么大。
  unreadable: 浏览器读不了这个文件。
  not-text: 文件不是 UTF-8 文本。如果它是 UTF-16、GBK 等编码，请另存为 UTF-8。
  empty: 文件是空的。
  not-json: 文件不是 JSON，或者被截断了。
  foreign: 这不是 Slotscope 的进度文件。
  newer: 这是版本 {{written}} 的进度文件，当前的 Slotscope 只能读取版本 {{readable}}。请在更新的 Slotscope 里导入。
  damaged: 文件在“{{detail}}”处已损坏。
storage:
  refused: 这个浏览器不允许保存进度，关闭页面后就会丢失。你仍然可以在“学习进度”里导出。
  newer: 这个浏览器里的进度是版本 {{written}}，当前的 Slotscope 只能读取版本 {{readable}}，已原样保留。刷新页面或许能载入更新的 Slotscope。当前页面的进度不会保存，但可以导出。
  damaged: 这个浏览器里的进度已损坏，无法读取，原始内容会另存一份。如果你导出过文件，可以在“学习进度”里导入。
teach:
  title: 教师专区
  lead: 一堂课的教案、用链接分发的课单、投影用的演示模式，以及可打印的讲义。谁都不用注册账号。
  route: 90 分钟的一堂课
  starts: 开始
  minutes: 分钟
  what: 内容
  talk:
    opening: 问问谁用过 Redis 分布式锁，觉得它能保证什么，把答案写在白板上。
    break: 休息，答疑。
    closing: 回头看白板：哪些保证还站得住？布置挑战 1 作为课后作业。
  playlist: 自定义课单
  presenting: 演示模式
  presenting-about: 在这里或任意一课的顶栏点“演示”。字号会放大，可以用翻页笔逐步推进。备注和正确答案在另一个窗口里，放在你自己的屏幕上即可。课堂上的作答不计入你的学习进度。
  own: 自己写一课
  own-about: 一课就是一个场景加上讲解词，都是 YAML，不用写代码。在这里打开，就能播放、演示，或者生成链接分享。格式见 docs/lessons.md。
playlist:
  title: 课单
  place: 课单 · 第 {{place}}/{{of}} 项
  newer: 课单 v{{written}} · 只能读取 v{{readable}}
  not-in: 不在课单里
  back: 回到课单
  start: 开始
  continue: 继续
  present: 演示
  handout: 讲义
  link: 发给学生的链接
  edit: 修改课单
  pick: 勾选课和变体，再调整顺序。整份课单都保存在链接里。
  up: 上移“{{title}}”
  down: 下移“{{title}}”
  remove: 移除“{{title}}”
  empty: 这份课单是空的。
  unknown: 当前版本没有这些课或变体，已略过：{{items}}
  refused:
    newer: 这是版本 {{written}} 的课单，当前的 Slotscope 只能读取版本 {{readable}}。请用更新的 Slotscope 打开。
    damaged: 课单链接已损坏，列表应以“v1”开头。
    too-long: 课单的列表超过了 {{most}} 个字符的上限。
handout:
  print: 打印
  with-questions: 题目
  with-answers: 答案
  with-notes: 教师备注
  running: 正在运行各课以取得数据… {{done}}/{{of}}
  questions: 分布式 Redis：先猜，再看
  name: 姓名
  lead: 每当课程暂停，先圈出你的预测，再看运行结果。
  answers: 参考答案
  not: 不选 {{letter}}
presenter:
  window: 备注窗口
  show-notes: 本屏备注
  show-inspector: 详情
  leave: 退出演示
  blocked: 请允许弹出窗口，或按 N。
  unblank: 恢复显示
  notes: 教师备注
  answer: 正确答案是第 {{number}} 项：
  next: 下一步
  keys: 按键：Page Down 或 → 前进，Page Up 或 ← 后退，1–9 选择大家的答案，N 在本屏显示备注，I 显示详情，B 黑屏。
