import type { Bytes } from '../resp/bytes.ts';

const NO_MATCH = -1;

/** Redis's patterns: `*`, `?`, `[a-c]`, `[^a]` and `\` to escape. Takes at most pattern × subject steps. */
export function matchesGlob(pattern: Bytes, subject: Bytes): boolean {
  // Redis matches an empty subject by the empty pattern alone, and not even by `*`.
  if (subject === '') return pattern === '';
  let position = 0;
  let matched = 0;
  // Only the latest star is ever retried: whatever an earlier one could absorb, it can too.
  let star: { position: number; matched: number } | undefined;
  while (matched < subject.length) {
    if (pattern[position] === '*') {
      star = { position: ++position, matched };
      continue;
    }
    position = matchByte(pattern, position, subject.charAt(matched++));
    if (position !== NO_MATCH) continue;
    if (star === undefined) return false;
    position = star.position;
    matched = ++star.matched;
  }
  while (pattern[position] === '*') position++;
  return position === pattern.length;
}

/** Where the pattern goes on after the element at `position`, if that element matches the byte. */
function matchByte(pattern: Bytes, position: number, byte: Bytes): number {
  if (pattern[position] === '?') return position + 1;
  if (pattern[position] === '[') return matchClass(pattern, position + 1, byte);
  const literal = skipEscape(pattern, position);
  return pattern[literal] === byte ? literal + 1 : NO_MATCH;
}

function matchClass(pattern: Bytes, start: number, byte: Bytes): number {
  const negated = pattern[start] === '^';
  let found = false;
  let position = negated ? start + 1 : start;
  for (; position < pattern.length && pattern[position] !== ']'; position++) {
    if (pattern[position] !== '\\' && pattern[position + 1] === '-' && position + 2 < pattern.length) {
      const [from, to] = [pattern.charAt(position), pattern.charAt(position + 2)];
      found ||= (from <= byte && byte <= to) || (to <= byte && byte <= from);
      position += 2;
    } else {
      position = skipEscape(pattern, position);
      found ||= pattern[position] === byte;
    }
  }
  // A class that is never closed ends with the pattern.
  return found === negated ? NO_MATCH : Math.min(position + 1, pattern.length);
}

function skipEscape(pattern: Bytes, position: number): number {
  return pattern[position] === '\\' && position + 1 < pattern.length ? position + 1 : position;
}
