open: 打开一节课…
example: 下载示例来修改
checking: 正在试跑…
refused: "未能打开 {{names}}。"
at-line: " 第 {{line}} 行："
too-large: 内容太大。一节课必须能放进一个链接，压缩后最多 {{characters}} 个字符。
not-text: "{{file}} 不是 UTF-8 文本，请另存为 UTF-8。"
unreadable: 浏览器无法读取 {{file}}。如果是文件夹，请选中里面的文件。
copy: 复制这节课的链接
copied: 已复制。整节课都在链接里，不会上传任何内容。
by-hand: 请从地址栏复制地址，整节课都在里面。
