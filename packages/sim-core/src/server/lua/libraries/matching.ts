/** The string functions that take a pattern. */
import { type Bytes, fromArray } from '../../../resp/bytes.ts';
import { COST } from '../budget.ts';
import { toInt64 } from '../numbers.ts';
import type { Library, LuaStack } from '../stack.ts';
import { type Capture, Pattern } from './pattern.ts';

const SUBJECT = 1;
const REPLACEMENT = 3;
const SPECIAL_CHARACTER = /^[^\0]*?[$%(*+.?[^-]/;

const optionalInteger = (stack: LuaStack, index: number): number | undefined =>
  stack.isAbsent(index) ? undefined : Number(toInt64(stack.number(index)));

function captured(stack: LuaStack, { start, end }: Capture): Bytes | number {
  if (end === 'open') return stack.fail('unfinished capture');
  if (end === 'position') return start + 1;
  stack.spend((end - start) * COST.scannedByte);
  return fromArray(stack.view(SUBJECT).subarray(start, end));
}

function pushCaptures(stack: LuaStack, captures: readonly Capture[]): number {
  stack.reserve(captures.length);
  for (const capture of captures) stack.push(captured(stack, capture));
  return captures.length;
}

const capturesOrWhole = ({ captures }: Pattern, whole: Capture): Capture[] =>
  captures.length > 0 ? captures : [whole];

function searcher(stack: LuaStack, text: Bytes) {
  const isAnchored = text.startsWith('^');
  const pattern = new Pattern(stack, isAnchored ? text.slice(1) : text);
  const search = (from: number): ReturnType<Pattern['search']> => {
    const subject = stack.view(SUBJECT);
    return pattern.search(subject, from, isAnchored ? from : subject.length);
  };
  return { pattern, isAnchored, search };
}

function firstPosition(stack: LuaStack): number {
  const { length } = stack.view(SUBJECT);
  stack.view(2);
  const asked = optionalInteger(stack, 3) ?? 1;
  return Math.min(length, Math.max(0, asked < 0 ? length + asked : asked - 1));
}

function findPlain(stack: LuaStack, text: Bytes, from: number): { start: number; end: number } | undefined {
  const subject = stack.view(SUBJECT);
  for (let start = from; start + text.length <= subject.length; start++) {
    let same = 0;
    while (same < text.length && subject[start + same] === text.charCodeAt(same)) same++;
    stack.spend((same + 1) * COST.scannedByte);
    if (same === text.length) return { start, end: start + same };
  }
  return undefined;
}

function find(stack: LuaStack): number {
  const from = firstPosition(stack);
  const text = stack.bytes(2);
  const { pattern, search } = searcher(stack, text);
  const found = stack.boolean(4) || !SPECIAL_CHARACTER.test(text) ? findPlain(stack, text, from) : search(from);
  if (!found) return stack.push(undefined);
  return stack.push(found.start + 1) + stack.push(found.end) + pushCaptures(stack, pattern.captures);
}

function match(stack: LuaStack): number {
  const from = firstPosition(stack);
  const { pattern, search } = searcher(stack, stack.bytes(2));
  const found = search(from);
  return found ? pushCaptures(stack, capturesOrWhole(pattern, found)) : stack.push(undefined);
}

/** The iterator of `gmatch`, which keeps the subject, the pattern and its position. A `^` is no anchor here. */
function nextMatch(stack: LuaStack): number {
  stack.top = 0;
  for (const slot of [1, 2, 3]) stack.pushCopy(stack.closureSlot(slot));
  const pattern = new Pattern(stack, stack.bytes(2));
  const from = stack.number(3);
  const subject = stack.view(SUBJECT);
  const found = pattern.search(subject, from, subject.length);
  if (!found) return 0;
  stack.push(Math.max(found.end, found.start + 1));
  stack.replace(stack.closureSlot(3));
  return pushCaptures(stack, capturesOrWhole(pattern, found));
}

function gmatch(stack: LuaStack): number {
  stack.view(SUBJECT);
  stack.view(2);
  stack.top = 2;
  stack.push(0);
  return stack.pushClosure(nextMatch, 3);
}

function replacementOf(stack: LuaStack, whole: Capture, captures: readonly Capture[]): Bytes {
  const capture = (index: number): Bytes | number =>
    captured(stack, captures[index] ?? stack.fail('invalid capture index'));
  if (stack.isText(REPLACEMENT)) {
    // A `%` at the very end escapes the NUL that ends a C string.
    return stack.bytes(REPLACEMENT).replace(/%(.?)/gs, (_, next: string) => {
      if (next === '0') return String(captured(stack, whole));
      return /\d/.test(next) ? String(capture(Number(next) - 1)) : next || '\0';
    });
  }
  if (stack.type(REPLACEMENT) === 'function') {
    stack.pushCopy(REPLACEMENT);
    stack.call(pushCaptures(stack, captures), 1);
  } else {
    stack.push(capture(0));
    stack.index(REPLACEMENT);
  }
  if (stack.boolean(-1) && !stack.isText(-1)) stack.fail(`invalid replacement value (a ${stack.type(-1)})`);
  const text = stack.boolean(-1) ? stack.bytes(-1) : String(captured(stack, whole));
  stack.pop();
  return text;
}

function gsub(stack: LuaStack): number {
  const { length } = stack.view(SUBJECT);
  const { pattern, isAnchored, search } = searcher(stack, stack.bytes(2));
  const most = (optionalInteger(stack, 4) ?? length + 1) | 0;
  if (!stack.isText(REPLACEMENT) && !['function', 'table'].includes(stack.type(REPLACEMENT))) {
    stack.failArgument(REPLACEMENT, 'string/function/table expected');
  }
  let [result, copied, count] = ['', 0, 0];
  for (let from = 0; count < most && from <= length && !(isAnchored && count > 0); count++) {
    const found = search(from);
    if (!found) break;
    stack.spend(COST.replacement);
    result += captured(stack, { start: copied, end: found.start });
    result += replacementOf(stack, found, capturesOrWhole(pattern, found));
    copied = found.end;
    from = Math.max(found.end, found.start + 1);
  }
  return stack.push(result + captured(stack, { start: copied, end: length })) + stack.push(count);
}

export const MATCHING_FUNCTIONS: Library = { find, match, gmatch, gfind: gmatch, gsub };
