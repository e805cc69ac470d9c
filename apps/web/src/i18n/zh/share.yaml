share:
  name: 分享
  intro: 链接包含当前场景、种子、{{moment}} 这一时刻和你选中的对象，不会上传任何内容。
  without-draft: YAML 页签里的草稿尚未应用，不会包含在链接中。
  field: { link: 链接, embed: 嵌入代码 }
  copy: { link: 复制链接, embed: 复制代码 }
  copied: 已复制
  by-hand: 已选中，请按 Ctrl+C 或 ⌘C
  open-full: 在 Slotscope 中打开
  strip: { holds: 持锁, migrations: 迁移, faults: 故障, violations: 违例 }
  other-run: 这个链接由另一个版本的 Slotscope 生成。场景和时刻不变，但运行细节可能不同。
  selection-dropped: 这次运行出自另一个版本的 Slotscope。场景和时刻不变，但运行细节可能不同，因此已取消选中。
  saved-events: 这份轨迹的场景在这里会得到另一次运行（轨迹来自你自己的代码或其他版本时就会这样），所以现在显示的是保存的事件。修改或刷新后会重新运行场景。
  no-scenario: 没有名为“{{from}}”的课程或场景。
  bad-number: 地址中的 {{name}}={{value}} 无效，这里需要一个非负数。
  link:
    truncated: 链接被截断了。请复制完整的链接，或请对方重发。
    damaged: 链接已损坏，其中有字符被改动。请对方重发。
    oversized: 链接过大。链接最多 {{characters}} 个字符，解压后最多 {{linkMegabytes}} MB。
    newer: 这是版本 {{written}} 的链接，当前的 Slotscope 只能读取版本 {{readable}}。请用更新的 Slotscope 打开。
  new-link:
    oversized: 场景太大，放不进链接（最多 {{characters}} 个字符）。请从“文件”菜单保存后发送文件。
  trace:
    truncated: 轨迹文件被截断了。
    damaged: 轨迹文件已损坏或被截断。
    oversized: 文件过大。轨迹解压后最多 {{traceMegabytes}} MB。
    newer: 这是版本 {{written}} 的轨迹，当前的 Slotscope 只能读取版本 {{readable}}。请用更新的 Slotscope 打开。
    foreign: 这是压缩文件，但不是 Slotscope 轨迹。
    not-text: 文件内容不是 UTF-8 文本。如果它是 GBK 等编码的轨迹，请另存为 UTF-8。
  new-trace:
    oversized: 这次运行太大，无法保存：轨迹解压后最多 {{traceMegabytes}} MB。请缩短时长，或改为保存场景。
  file:
    menu: 文件
    open: 打开场景或轨迹…
    save-scenario: 保存场景
    save-trace: 保存轨迹
    drop: 松开即可打开场景或轨迹
    refused: "未能打开 {{name}}。\n{{reason}}"
    empty: 文件是空的。
    oversized: 文件过大。场景最多 {{megabytes}} MB。
    not-text: 文件不是 UTF-8 文本，既不是场景也不是轨迹。如果它是 UTF-16、GBK 等编码，请另存为 UTF-8。
    unreadable: 浏览器无法读取，它可能是一个文件夹。
  storage:
    newer: 这个浏览器里保存的沙盒内容是版本 {{written}}，当前的 Slotscope 只能读取版本 {{readable}}，已原样保留。要留下这次的改动，请保存为文件。
    damaged: 这个浏览器里保存的内容已损坏，无法打开。原记录保留在本地存储的 slotscope.work.damaged 中。
    refused: 浏览器存储已满或被禁用，刷新后你的内容可能丢失。请从“文件”菜单保存。
  set-aside:
    editor: 你保存的场景没有运行完，所以打开了一个新沙盒。原文在 YAML 页签里。
    undo: 你保存的场景没有运行完，所以打开了一个新沙盒。点“撤销”可重新运行它，你的草稿在 YAML 页签里。
