/** A term leads to a lesson, or to a figure of the Internals. */
export type Term = { lesson?: number; figure?: string } & Record<'en' | 'zh', { name: string; meaning: string }>;

/** A Chinese keyboard may type full-width letters, and a hyphen is a matter of taste. */
const fold = (text: string): string => text.normalize('NFKC').toLowerCase().replaceAll('-', ' ');

/** The terms that have every word of the query, in either language. Those that have them in their name come first. */
export function searchTerms(terms: readonly Term[], query: string): Term[] {
  const words = fold(query).split(/\s+/);
  const hasAll = (...texts: string[]): boolean => words.every((word) => fold(texts.join(' ')).includes(word));
  const named = terms.filter(({ en, zh }) => hasAll(en.name, zh.name));
  return [...new Set([...named, ...terms.filter(({ en, zh }) => hasAll(en.name, zh.name, en.meaning, zh.meaning))])];
}
