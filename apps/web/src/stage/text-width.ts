/** JetBrains Mono's advance. Chinese, emoji and sideways arrows, which come from other fonts, take about a whole em. */
const NARROW_EM = 0.6;
const WIDE_EM = 1.05;
const WIDE = /[←→↔\u2e80-\u{10ffff}]/u;

/** SVG does not lay text out, so boxes are sized from this. Exact for monospace, and generous for the rest. */
export function textWidth(text: string, fontSize: number): number {
  return [...text].reduce((width, character) => width + (WIDE.test(character) ? WIDE_EM : NARROW_EM), 0) * fontSize;
}

export function fitText(text: string, fontSize: number, maxWidth: number): string {
  if (textWidth(text, fontSize) <= maxWidth) return text;
  let fitted = '';
  for (const character of text) {
    if (textWidth(`${fitted}${character}…`, fontSize) > maxWidth) break;
    fitted += character;
  }
  return `${fitted}…`;
}

export function fitStatus(
  { text, short = text }: { text: string; short?: string },
  fontSize: number,
  width: number,
): string {
  return textWidth(text, fontSize) <= width ? text : fitText(short, fontSize, width);
}
