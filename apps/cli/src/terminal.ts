import { styleText } from 'node:util';

export type Tone = 'bold' | 'dim' | 'green' | 'yellow' | 'red' | 'cyan';

/** Characters that would move the cursor, restyle the terminal or reorder a line. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

const hex = (character: string, digits: number): string => character.charCodeAt(0).toString(16).padStart(digits, '0');

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) =>
    character < '\x80' ? `\\x${hex(character, 2)}` : `\\u${hex(character, 4)}`,
  );
}

export function toJsonLine(value: unknown): string {
  return JSON.stringify(value).replace(UNPRINTABLE, (character) => `\\u${hex(character, 4)}`);
}

/** A piece of a line, plain or with a tone. */
type Span = string | readonly [tone: Tone | undefined, text: string];

export type Line = readonly Span[];

export function plainLines(text: string): Line[] {
  return text.split('\n').map((line) => [line]);
}

/** All output goes through here, so nothing from a user's file reaches the terminal raw. */
export function print(stream: NodeJS.WriteStream, lines: readonly Line[]): void {
  const hasColours = stream.isTTY && stream.hasColors();
  const render = (span: Span): string => {
    const [tone, text] = typeof span === 'string' ? [undefined, span] : span;
    return tone && hasColours ? styleText(tone, printable(text), { validateStream: false }) : printable(text);
  };
  stream.write(lines.map((line) => `${line.map(render).join('').trimEnd()}\n`).join(''));
}
