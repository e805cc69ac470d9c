import { distance } from 'fastest-levenshtein';

const LONGEST_QUOTE = 80;
const LONGEST_LIST = 20;

/** A user's value, short enough for a message. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export function listWith(conjunction: 'and' | 'or', items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** The name that `given` is most likely a slip for, if one is near enough. */
export function closest(given: string, names: Iterable<string>): string | undefined {
  const wanted = given.toLowerCase().slice(0, LONGEST_QUOTE);
  const sorted = (text: string): string => [...text].sort().join('');
  let best: string | undefined;
  let fewestEdits = Math.floor(wanted.length / 3) + 1;
  for (const name of names) {
    const candidate = name.toLowerCase().slice(0, LONGEST_QUOTE);
    // Swapped letters are one slip, though they take two edits.
    const edits = distance(wanted, candidate) / (sorted(wanted) === sorted(candidate) ? 2 : 1);
    const extendsIt = candidate.length > 2 && wanted.startsWith(candidate);
    if (edits < fewestEdits) [best, fewestEdits] = [name, edits];
    else if (extendsIt) best ??= name;
  }
  return best;
}

/** Says that there is no such thing, and what was probably meant or else what there is. */
export function unknownName(what: string, given: string, names: readonly string[]): string {
  const cause = `Unknown ${what} ${quote(given)}.`;
  const likely = closest(given, names);
  if (likely !== undefined) return `${cause} Did you mean ${quote(likely)}?`;
  if (names.length === 0) return `${cause} There are none.`;
  if (names.length <= LONGEST_LIST) return `${cause} Use ${listWith('or', names)}.`;
  return `${cause} Use ${names.slice(0, LONGEST_LIST).join(', ')} or one of ${names.length - LONGEST_LIST} more.`;
}

export function notSupported(what: string): string {
  return `${what} is not supported in this version.`;
}

export function overLimit(what: string, limit: number): string {
  return `Too many ${what}: the limit is ${formatCount(limit)}.`;
}
