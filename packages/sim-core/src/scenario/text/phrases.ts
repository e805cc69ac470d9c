import { distance } from 'fastest-levenshtein';

const LONGEST_QUOTE = 80;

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
