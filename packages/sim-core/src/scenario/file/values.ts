import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { DURATION_UNITS, parseDuration } from '../text/duration.ts';
import { closest, notSupported, quote, unknownName } from '../text/phrases.ts';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A key with no value is often a piece of some value that YAML split off. */
export function unknownKey(key: string, value: unknown, known: readonly string[], what = 'key'): string {
  if (value !== null) return unknownName(what, key, known);
  const [beforeColon = ''] = key.split(/[:：]/);
  if (known.includes(beforeColon))
    return `Write ${quote(`${beforeColon}: `)}, with a plain colon and a space after it.`;
  if (key.length > 2 && closest(key, known)) return unknownName(what, key, known);
  return `Unknown ${what} ${quote(key)}. Inside { } a comma ends a value: put text with a comma in quotes.`;
}

/** A map with these keys and no others. `planned` are keys that the format keeps for later versions. */
export function mapOf<Shape extends z.ZodRawShape>(
  shape: Shape,
  planned: readonly string[] = [],
): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) => {
      if (issue.code !== 'unrecognized_keys') return undefined;
      const [key = ''] = issue.keys;
      return planned.includes(key) ? notSupported(quote(key)) : unknownKey(key, issue.input?.[key], Object.keys(shape));
    },
  });
}

/** One of these words. `planned` are words that the format keeps for later versions. */
export function choice<const Value extends string>(
  what: string,
  values: readonly Value[],
  planned: readonly string[] = [],
): z.ZodType<Value> {
  return z.enum(values, {
    error: ({ input }) => {
      if (typeof input !== 'string') return undefined;
      return planned.includes(input) ? notSupported(`The ${what} ${quote(input)}`) : unknownName(what, input, values);
    },
  });
}

/** A number or text that `parse` turns into a value, or else into undefined, which `explain` then words. */
export function parsed<Value>(
  parse: (text: string) => Value | undefined,
  explain: (text: string) => string,
): z.ZodType<Value> {
  return z.union([z.string(), z.number()]).transform((input, context) => {
    const value = parse(String(input));
    if (value === undefined) context.addIssue(explain(String(input)));
    return value ?? z.NEVER;
  });
}

function explainDuration(text: string): string {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?)\s*(\p{L}*)$/u.exec(text.trim()) ?? [];
  const cause = `${quote(text)} is not a duration`;
  if (text.startsWith('-')) return `${cause}: time cannot be negative.`;
  if (amount === undefined) return `${cause}. Write one number and its unit, as in 250ms, 1.5s or 2min.`;
  if (unit === '') return `${cause}: it has no unit. Did you mean ${amount}s or ${amount}ms?`;
  const likely = closest(unit, DURATION_UNITS) ?? DURATION_UNITS.find((known) => unit.startsWith(known));
  return `${cause}. ${likely ? `Did you mean ${amount}${likely}?` : 'The units are ms, s, min and h.'}`;
}

const SIGN = /^[+-]/;

const TOO_LONG = `Too long: the limit is ${LIMITS.durationMs / 3_600_000} hours.`;

export const WHOLE_MILLISECONDS = 'This must be whole milliseconds.';

export const duration = parsed(parseDuration, explainDuration).refine((ms) => ms <= LIMITS.durationMs, TOO_LONG);

export const positiveDuration = duration.refine((ms) => ms >= 1, 'This must be at least 1ms.');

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
