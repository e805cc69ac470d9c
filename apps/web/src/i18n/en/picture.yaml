picture:
  save: Save as a picture
  svg: Save as SVG
  png: Save as PNG
  failed: The browser could not make this picture. If it is very large, save it as SVG or show less.
