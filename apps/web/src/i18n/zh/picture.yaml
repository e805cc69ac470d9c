picture:
  save: 保存为图片
  svg: 保存为 SVG
  png: 保存为 PNG
  failed: 浏览器未能生成这张图片。如果图很大，请改存 SVG，或减少显示的内容。
