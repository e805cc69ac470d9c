import { CST, Lexer } from 'yaml';
import { LIMITS } from '../limits.ts';

/** The lexer's own marks, which stand for no text. */
const MARKS = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];

/**
 * Where the text nests far past the limit, if it does. The parser would first take a kilobyte for each level, and
 * the lexer takes none. Indentation is not counted: its levels cost too many bytes for there to be many.
 */
export function findRunawayNesting(text: string): number | undefined {
  let offset = 0;
  let brackets = 0;
  let openedOnLine = 0;
  for (const token of new Lexer().lex(text)) {
    if (token === '[' || token === '{') brackets++;
    else if (token === ']' || token === '}') brackets--;
    else if (token === '\n') openedOnLine = 0;
    else if (brackets === 0 && ['-', '?', ':'].includes(token)) openedOnLine++;
    if (brackets + openedOnLine > 2 * LIMITS.nesting) return offset;
    if (!MARKS.includes(token)) offset += token.length;
  }
  return undefined;
}
