import type { Catalogue, Term } from './chinese/index.ts';
import { closest, formatCount, listWith, quote } from './phrases.ts';

const LONGEST_LIST = 20;

/** Text is the same in every language, as a name is. A list is of alternatives. */
export type Value = string | number | Phrase | readonly Value[];

/** Something that the simulator says: in English, and as plain data from which to say it in another language. */
export interface Phrase {
  id: keyof Catalogue;
  values: readonly Value[];
  english: string;
}

type AsValues<Texts> = { [Index in keyof Texts]: Value };

type ValuesOf<Id extends keyof Catalogue> = Value[] &
  (Catalogue[Id] extends (...texts: infer Texts) => string ? AsValues<Texts> : []);

function inEnglish(value: Value): string {
  if (typeof value !== 'object') return `${value}`;
  return 'id' in value ? value.english : listWith('or', value.map(inEnglish));
}

/** Tags an English template. It compiles only if the Chinese catalogue has this id, and takes as many values. */
export function say<Id extends keyof Catalogue>(id: Id): (parts: readonly string[], ...values: ValuesOf<Id>) => Phrase {
  return (parts, ...values) => ({ id, values, english: String.raw({ raw: parts }, ...values.map(inEnglish)) });
}

/** A noun, or a few words, whose id is its English. */
export function term(id: Term): Phrase {
  return { id, values: [], english: id };
}

/** Says that there is no such thing, and what was probably meant or else what there is. */
export function unknownName(what: Value, given: string, names: readonly string[]): Phrase {
  const cause = say('unknown')`Unknown ${what} ${quote(given)}.`;
  const likely = closest(given, names);
  if (likely !== undefined) return say('didYouMean')`${cause} Did you mean ${quote(likely)}?`;
  if (names.length === 0) return say('none')`${cause} There are none.`;
  const more = names.length - LONGEST_LIST;
  const choices = more > 0 ? [...names.slice(0, LONGEST_LIST), say('more')`one of ${more} more`] : names;
  return say('use')`${cause} Use ${choices}.`;
}

export function overLimit(what: Value, limit: number): Phrase {
  return say('tooMany')`Too many ${what}: the limit is ${formatCount(limit)}.`;
}

export function goesWith(key: string, other: string): Phrase {
  return say('goesWith')`${quote(key)} goes with ${quote(other)}.`;
}
