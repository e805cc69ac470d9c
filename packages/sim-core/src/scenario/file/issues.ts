import type { z } from 'zod';
import type { Term } from '../text/chinese/index.ts';
import { formatCount, quote } from '../text/phrases.ts';
import { type Phrase, say, term, type Value } from '../text/say.ts';
import type { Flaw, Path } from './problem.ts';
import { UNQUOTED_BRACES } from './syntax-errors.ts';
import { isRecord } from './values.ts';

/** One that the schema left without a phrase is worded here, where its whole path is known. */
type Issue = z.core.$ZodIssue & { phrase?: Phrase };

const TYPE_WORDS: Record<string, Term> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map',
  record: 'a map',
};

/** Checks data against a schema, and words what is wrong for the author of the file. */
export function check<Data>(schema: z.ZodType<Data>, data: unknown): { value?: Data; flaws: Flaw[] } {
  const result = schema.safeParse(data, { reportInput: true });
  return { value: result.data, flaws: result.error ? toFlaws(result.error.issues, []) : [] };
}

function toFlaws(issues: readonly Issue[], base: Path): Flaw[] {
  // A misspelt key is also a missing one, and is better reported once.
  const withUnknownKey = new Set(issues.flatMap(({ code, path }) => (code === 'unrecognized_keys' ? path.join() : [])));
  return issues.flatMap((issue): Flaw[] => {
    const path = [...base, ...issue.path];
    const message = issue.phrase ?? explain(issue, path);
    if (issue.code === 'unrecognized_keys')
      return [{ path: [...path, ...issue.keys.slice(0, 1)], message, inKey: true }];
    if (issue.code === 'custom') return [{ path, message, inKey: issue.params?.inKey }];
    if (issue.input === undefined && withUnknownKey.has(issue.path.slice(0, -1).join())) return [];
    if (issue.code === 'invalid_union' && !isBareTag(issue.input)) {
      const meant = issue.errors.find((branch) => !branch.some(isOtherForm));
      if (meant) return toFlaws(meant, path);
    }
    return [{ path, message }];
  });
}

function isOtherForm({ code, path }: Issue): boolean {
  return path.length === 0 && (code === 'invalid_type' || code === 'invalid_value');
}

/** An unquoted `{tag}` reads as a map with no values. */
export function isBareTag(input: unknown): boolean {
  return isRecord(input) && Object.keys(input).length > 0 && Object.values(input).every((value) => value === null);
}

function typeName(type: string): Value {
  const word = TYPE_WORDS[type];
  return word ? term(word) : type;
}

function wantedForms(issue: Issue): Value[] {
  if (issue.code === 'invalid_type') return [typeName(issue.expected)];
  if (issue.code === 'invalid_value') return issue.values.length > 9 ? [term('a name')] : issue.values.map(quote);
  return issue.code === 'invalid_union' ? issue.errors.flat().filter(isOtherForm).flatMap(wantedForms) : [];
}

function explain(issue: Issue, path: Path): Phrase {
  const key = path.findLast((part) => typeof part === 'string');
  const subject =
    key === undefined ? term('A scenario') : key === path.at(-1) ? quote(key) : say('entry')`An entry of ${quote(key)}`;
  const { input } = issue;
  if (input === undefined) return say('missing')`${subject} is missing.`;
  if (input === null || input === '') return say('needsValue')`${subject} needs a value.`;
  if (issue.code === 'too_small')
    return say('least')`${subject} must be at least ${formatCount(Number(issue.minimum))}.`;
  if (issue.code === 'too_big') return say('most')`${subject} must be at most ${formatCount(Number(issue.maximum))}.`;
  const wanted = wantedForms(issue);
  if (wanted.some((form) => Object(form).id === 'text') && isBareTag(input)) return UNQUOTED_BRACES;
  return say('shouldBe')`${subject} should be ${wanted}, not ${quote(input)}.`;
}
