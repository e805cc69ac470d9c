const PATTERNS = {
  comment: /--\[(?<commentLevel>=*)\[[\s\S]*?\]\k<commentLevel>\]|--.*/,
  string: /\[(?<stringLevel>=*)\[[\s\S]*?\]\k<stringLevel>\]|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\[\s\S]|[^'\\\n])*'/,
  number: /\b(?:0x[\da-fA-F]+|\d+(?:\.\d+)?(?:[eE][+-]?\d+)?)\b/,
  redis: /\b(?:redis\.\w+|KEYS|ARGV)\b/,
  keyword:
    /\b(?:and|break|do|else|elseif|end|false|for|function|if|in|local|nil|not|or|repeat|return|then|true|until|while)\b/,
  plain: /\w+|\s+|[\s\S]/,
};
const TOKEN = new RegExp(
  Object.entries(PATTERNS)
    .map(([kind, { source }]) => `(?<${kind}>${source})`)
    .join('|'),
  'g',
);

export interface SourceLine {
  /** As Lua counts them in its errors, from 1. */
  number: number;
  tokens: { kind: string; text: string; offset: number }[];
}

/** The lines of a script that compiled, less the blank ones at either end. */
export function highlightLua(source: string): SourceLine[] {
  const lines: SourceLine[] = [{ number: 1, tokens: [] }];
  for (const { 0: token, groups, index: offset } of source.trimEnd().matchAll(TOKEN)) {
    const kind = Object.keys(PATTERNS).find((name) => groups?.[name] !== undefined) ?? 'plain';
    for (const [row, text] of token.split(/\r?\n/).entries()) {
      if (row > 0) lines.push({ number: lines.length + 1, tokens: [] });
      if (text) lines.at(-1)?.tokens.push({ kind, text, offset });
    }
  }
  return lines.slice(lines.findIndex(({ tokens }) => tokens.length > 0));
}
