import type { ErrorCode, YAMLError } from 'yaml';
import { LIMITS } from '../limits.ts';
import { overLimit, type Phrase, say, term } from '../text/say.ts';
import { lookAlikeIn, SLASH_COMMENT } from './look-alikes.ts';

export const UNQUOTED_BRACES = say(
  'braces',
)`YAML reads { } as a map. Put text with a {tag} in quotes, as in "{user}:1".`;

export const TOO_DEEP = overLimit(term('levels of nesting'), LIMITS.nesting);

const BY_CODE: Partial<Record<ErrorCode, Phrase>> = {
  TAB_AS_INDENT: say('tab')`This line is indented with a tab. YAML needs spaces.`,
  MULTIPLE_DOCS: say('documents')`A second YAML document starts here. A file holds one scenario.`,
  RESOURCE_EXHAUSTION: TOO_DEEP,
};

const LIKELY_CAUSES: [pattern: RegExp, message: Phrase][] = [
  [/^\s*```/, say('fence')`This is a Markdown fence. Keep only what lies between the fences.`],
  [/(^|\s)\/[/*]/, SLASH_COMMENT],
  [/\{[^{}\s]+\}/, UNQUOTED_BRACES],
];

/** Indentation, brackets and JSON's commas, whose loss the parser notices only on another line. */
const STRUCTURAL = /^ *[\u00a0\u3000]|[｛｝]|[】］](?=,?\s*$)|[【［](?=\s*$)|(?<=[\s\]}])[，、](?=\s*$)/;

const withoutQuotes = (line: string): string => line.replace(/"[^"]*"|'[^']*'|(?:^| )#.*/g, ' ');

/** Words the parser's error, which is on that `line` of `text`, by what the author most likely did. */
export function explainSyntax(error: YAMLError, text: string, line: number): Phrase {
  const lines = text.split('\n').map(withoutQuotes);
  const own = lines[line - 1] ?? '';
  const known = BY_CODE[error.code] ?? LIKELY_CAUSES.find(([pattern]) => pattern.test(own))?.[1];
  if (known) return known;
  const invalid = say('yaml')`Not valid YAML: ${error.message}.`;
  const nearby = lookAlikeIn(own);
  if (nearby) return say('because')`${invalid} ${nearby}`;
  const index = lines.findIndex((other) => STRUCTURAL.test(other));
  const distant = lookAlikeIn(STRUCTURAL.exec(lines[index] ?? '')?.[0] ?? '');
  return distant ? say('seeLine')`${invalid} See line ${index + 1}. ${distant}` : invalid;
}
