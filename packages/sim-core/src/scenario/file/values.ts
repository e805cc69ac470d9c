import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { DURATION_UNITS, parseDuration } from '../text/duration.ts';
import { closest, quote } from '../text/phrases.ts';
import { type Phrase, say, term, unknownName, type Value } from '../text/say.ts';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The options that give a schema's issue its phrase, which `check` reads. Zod itself carries only text. */
export function worded<Issue extends object>(
  words: Phrase | ((issue: Issue) => Phrase | undefined),
): { error(issue: Issue): string | undefined } {
  return {
    error: (issue) => {
      const phrase = typeof words === 'function' ? words(issue) : words;
      return Object.assign(issue, { phrase }).phrase?.english;
    },
  };
}

export function addIssue(context: z.RefinementCtx, phrase: Phrase, path: string[] = [], inKey = false): void {
  context.addIssue({ code: 'custom', path, message: phrase.english, phrase, params: { inKey } });
}

/** A key with no value is often a piece of some value that YAML split off. */
export function unknownKey(key: string, value: unknown, known: readonly string[], what: Value = term('key')): Phrase {
  if (value !== null) return unknownName(what, key, known);
  const [beforeColon = ''] = key.split(/[:：]/);
  if (known.includes(beforeColon))
    return say('colon')`Write ${quote(`${beforeColon}: `)}, with a plain colon and a space after it.`;
  if (key.length > 2 && closest(key, known)) return unknownName(what, key, known);
  return say('comma')`Unknown ${what} ${quote(key)}. Inside { } a comma ends a value: put text with a comma in quotes.`;
}

/** A map with these keys and no others. */
export function mapOf<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(
    shape,
    worded((issue: z.core.$ZodRawIssue) => {
      if (issue.code !== 'unrecognized_keys') return undefined;
      const [key = ''] = issue.keys;
      return unknownKey(key, issue.input?.[key], Object.keys(shape));
    }),
  );
}

/** One of these words. */
export function choice<const Word extends string>(what: Value, values: readonly Word[]): z.ZodType<Word> {
  return z.enum(
    values,
    worded(({ input }: z.core.$ZodRawIssue) =>
      typeof input === 'string' ? unknownName(what, input, values) : undefined,
    ),
  );
}

/** A number or text that `parse` turns into a value, or else into undefined, which `explain` then words. */
export function parsed<Result>(
  parse: (text: string) => Result | undefined,
  explain: (text: string) => Phrase,
): z.ZodType<Result> {
  return z.union([z.string(), z.number()]).transform((input, context) => {
    const value = parse(String(input));
    if (value === undefined) addIssue(context, explain(String(input)));
    return value ?? z.NEVER;
  });
}

function explainDuration(text: string): Phrase {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?)\s*(\p{L}*)$/u.exec(text.trim()) ?? [];
  const cause = say('notDuration')`${quote(text)} is not a duration`;
  if (text.startsWith('-')) return say('negative')`${cause}: time cannot be negative.`;
  if (amount === undefined)
    return say('oneNumber')`${cause}. Write one number and its unit, as in 250ms, 1.5s or 2min.`;
  if (unit === '') return say('noUnit')`${cause}: it has no unit. Did you mean ${[`${amount}s`, `${amount}ms`]}?`;
  const likely = closest(unit, DURATION_UNITS) ?? DURATION_UNITS.find((known) => unit.startsWith(known));
  return likely
    ? say('likelyUnit')`${cause}. Did you mean ${amount + likely}?`
    : say('units')`${cause}. The units are ms, s, min and h.`;
}

const SIGN = /^[+-]/;

const TOO_LONG = worded(say('tooLong')`Too long: the limit is ${LIMITS.durationMs / 3_600_000} hours.`);

export const WHOLE_MILLISECONDS = worded(say('whole')`This must be whole milliseconds.`);

export const duration = parsed(parseDuration, explainDuration).refine((ms) => ms <= LIMITS.durationMs, TOO_LONG);

export const positiveDuration = duration.refine((ms) => ms >= 1, worded(say('oneMs')`This must be at least 1ms.`));

export const signedDuration = parsed(
  (text) => {
    const ms = parseDuration(text.replace(SIGN, ''));
    return ms && text.startsWith('-') ? -ms : ms;
  },
  (text) => explainDuration(text.replace(SIGN, '')),
).refine((ms) => Math.abs(ms) <= LIMITS.durationMs, TOO_LONG);

/** A client's option: milliseconds as redisson-ts takes them, or a duration. */
export const milliseconds = parsed((text) => parseDuration(text) ?? parseDuration(`${text}ms`), explainDuration)
  .refine(Number.isInteger, WHOLE_MILLISECONDS)
  .refine((ms) => ms <= LIMITS.durationMs, TOO_LONG);

export const name = z.string().min(1);

export const nth = z.int().min(1).describe('Which match, counting from 1.');

export const storedValue = z.union([z.string(), z.number(), z.null()]);
