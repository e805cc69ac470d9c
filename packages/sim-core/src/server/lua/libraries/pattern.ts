/** Lua 5.1's patterns. Its own matcher backtracks in C, where no instruction is counted and nothing can stop it. */
import { COST } from '../budget.ts';
import type { LuaStack } from '../stack.ts';

const MAX_CAPTURES = 32;
/** Backtracking recurses, and must fail at the same depth on every JavaScript engine. */
export const MAX_DEPTH = 2000;
const NO_MATCH = -1;

const byteSet = (pattern: RegExp): boolean[] =>
  Array.from({ length: 256 }, (_, byte) => pattern.test(String.fromCharCode(byte)));

/** C's classes in its default locale. */
const CLASSES: Record<string, readonly boolean[]> = {
  a: byteSet(/[A-Za-z]/),
  c: byteSet(/[^ -~\x80-\xff]/),
  d: byteSet(/\d/),
  l: byteSet(/[a-z]/),
  p: byteSet(/[!-/:-@[-`{-~]/),
  s: byteSet(/[\t-\r ]/),
  u: byteSet(/[A-Z]/),
  w: byteSet(/[A-Za-z\d]/),
  x: byteSet(/[A-Fa-f\d]/),
  z: byteSet(/\0/),
};

/** `%a`, its complement `%A`, or an escaped character. */
function isInClass(byte: number, letter: string): boolean {
  const lower = letter.toLowerCase();
  const members = CLASSES[lower];
  return members ? members[byte] === (letter === lower) : letter.charCodeAt(0) === byte;
}

export interface Capture {
  readonly start: number;
  /** `position` is an empty `()`. */
  end: number | 'open' | 'position';
}

export class Pattern {
  captures: Capture[] = [];
  private subject: Uint8Array = new Uint8Array();
  private depth = 0;
  private readonly text: string;

  constructor(
    private readonly stack: LuaStack,
    text: string,
  ) {
    this.text = text.split('\0', 1)[0] ?? '';
  }

  /** The first match that starts from `from` to `last`. `subject` is read in place, so Lua must not run meanwhile. */
  search(subject: Uint8Array, from: number, last: number): { start: number; end: number } | undefined {
    this.subject = subject;
    for (let start = from; start <= last; start++) {
      this.captures = [];
      const end = this.descend(start, 0);
      if (end !== NO_MATCH) return { start, end };
    }
    return undefined;
  }

  private descend(at: number, item: number): number {
    if (++this.depth > MAX_DEPTH) this.stack.fail('stack overflow (pattern too complex)');
    const end = this.matchRest(at, item);
    this.depth--;
    return end;
  }

  /** Where the match ends, given a place in the subject and one in the pattern. */
  private matchRest(start: number, firstItem: number): number {
    const { text, subject, stack } = this;
    let [at, item] = [start, firstItem];
    while (at !== NO_MATCH && item < text.length) {
      stack.spend(COST.patternStep);
      const symbol = text[item];
      const escaped = symbol === '%' ? text.charAt(item + 1) : '';
      if (symbol === '(') return this.openCapture(at, item + 1);
      if (symbol === ')') return this.closeCapture(at, item + 1);
      if (symbol === '$' && item === text.length - 1) return at === subject.length ? at : NO_MATCH;
      if (escaped === 'b') {
        at = this.skipBalanced(at, item + 2);
        item += 4;
      } else if (escaped === 'f') {
        if (text[item + 2] !== '[') stack.fail("missing '[' after '%f' in pattern");
        const end = this.endOfItem(item + 2);
        const isInside = (index: number): boolean => this.isInSet(subject[index] ?? 0, item + 2, end);
        if (isInside(at - 1) || !isInside(at)) return NO_MATCH;
        item = end;
      } else if (escaped >= '0' && escaped <= '9') {
        at = this.skipRepeatOf(Number(escaped) - 1, at);
        item += 2;
      } else {
        const end = this.endOfItem(item);
        const suffix = text[end];
        if (suffix === '*' || suffix === '+') return this.takeMost(at, item, end, suffix === '+' ? 1 : 0);
        if (suffix === '-') return this.takeFewest(at, item, end);
        const fits = this.fits(at, item, end);
        if (suffix === '?') {
          const withIt = fits ? this.descend(at + 1, end + 1) : NO_MATCH;
          if (withIt !== NO_MATCH) return withIt;
          item = end + 1;
        } else [at, item] = [fits ? at + 1 : NO_MATCH, end];
      }
    }
    return at;
  }

  private takeMost(at: number, item: number, end: number, fewest: number): number {
    let count = 0;
    while (this.fits(at + count, item, end)) count++;
    for (; count >= fewest; count--) {
      const matchEnd = this.descend(at + count, end + 1);
      if (matchEnd !== NO_MATCH) return matchEnd;
    }
    return NO_MATCH;
  }

  private takeFewest(start: number, item: number, end: number): number {
    for (let at = start; ; at++) {
      const matchEnd = this.descend(at, end + 1);
      if (matchEnd !== NO_MATCH || !this.fits(at, item, end)) return matchEnd;
    }
  }

  private openCapture(at: number, item: number): number {
    if (this.captures.length === MAX_CAPTURES) this.stack.fail('too many captures');
    const isPosition = this.text[item] === ')';
    this.captures.push({ start: at, end: isPosition ? 'position' : 'open' });
    const end = this.descend(at, isPosition ? item + 1 : item);
    if (end === NO_MATCH) this.captures.pop();
    return end;
  }

  private closeCapture(at: number, item: number): number {
    const capture = this.captures.findLast(({ end }) => end === 'open') ?? this.stack.fail('invalid pattern capture');
    capture.end = at;
    const end = this.descend(at, item);
    if (end === NO_MATCH) capture.end = 'open';
    return end;
  }

  private skipBalanced(start: number, item: number): number {
    const { text, subject, stack } = this;
    if (item + 2 > text.length) stack.fail('unbalanced pattern');
    const [opening, closing] = [text.charCodeAt(item), text.charCodeAt(item + 1)];
    if (subject[start] !== opening) return NO_MATCH;
    for (let at = start + 1, depth = 1; at < subject.length; at++) {
      stack.spend(COST.scannedByte);
      if (subject[at] === closing) depth--;
      else if (subject[at] === opening) depth++;
      if (depth === 0) return at + 1;
    }
    return NO_MATCH;
  }

  private skipRepeatOf(index: number, at: number): number {
    const { start = 0, end = 'open' } = this.captures[index] ?? {};
    if (end === 'open') return this.stack.fail('invalid capture index');
    if (end === 'position') return NO_MATCH;
    const { subject } = this;
    this.stack.spend((end - start) * COST.scannedByte);
    const repeats = subject.subarray(start, end).every((byte, offset) => subject[at + offset] === byte);
    return repeats ? at + end - start : NO_MATCH;
  }

  /** Just past a character, a `%` class or a `[set]`. */
  private endOfItem(item: number): number {
    const { text, stack } = this;
    if (text[item] === '%') return item + 1 < text.length ? item + 2 : stack.fail("malformed pattern (ends with '%')");
    if (text[item] !== '[') return item + 1;
    let end = text[item + 1] === '^' ? item + 2 : item + 1;
    do {
      if (end >= text.length) stack.fail("malformed pattern (missing ']')");
      end += text[end] === '%' ? 2 : 1;
    } while (text[end] !== ']');
    stack.spend((end - item) * COST.scannedByte);
    return end + 1;
  }

  private fits(at: number, item: number, end: number): boolean {
    const byte = this.subject[at];
    if (byte === undefined) return false;
    this.stack.spend((end - item) * COST.scannedByte);
    const symbol = this.text[item];
    if (symbol === '%') return isInClass(byte, this.text.charAt(item + 1));
    if (symbol === '[') return this.isInSet(byte, item, end);
    return symbol === '.' || this.text.charCodeAt(item) === byte;
  }

  private isInSet(byte: number, item: number, end: number): boolean {
    const { text } = this;
    const isComplement = text[item + 1] === '^';
    for (let index = isComplement ? item + 2 : item + 1; index < end - 1; index++) {
      const low = text.charCodeAt(index);
      let isMember = byte === low;
      if (text[index] === '%') isMember = isInClass(byte, text.charAt(++index));
      else if (text[index + 1] === '-' && index + 2 < end - 1) {
        index += 2;
        isMember = low <= byte && byte <= text.charCodeAt(index);
      }
      if (isMember) return !isComplement;
    }
    return isComplement;
  }
}
