import { z } from 'zod';
import type { EventType } from '../../events/index.ts';
import { EVENT_FIELDS, type Field, fieldOf } from '../event-fields.ts';
import type { EventMatcher } from '../matcher.ts';
import type { Term } from '../text/chinese/index.ts';
import { quote } from '../text/phrases.ts';
import { type Phrase, say, term, unknownName } from '../text/say.ts';
import { addIssue, choice, isRecord, unknownKey } from './values.ts';

export const eventName = choice(term('event'), Object.keys(EVENT_FIELDS) as EventType[]);

function valueProblem(name: string, field: Field, value: unknown): Phrase | undefined {
  if (value === null || field === 'resp') return undefined;
  if (typeof field === 'object') {
    return field.values.includes(value as string) ? undefined : unknownName(name, String(value), field.values);
  }
  const [isRight, wanted]: [boolean, Term] =
    field === 'data'
      ? [typeof value === 'object', 'a map or a list']
      : field === 'number' || field === 'boolean'
        ? [typeof value === field, field === 'number' ? 'a number' : 'true or false']
        : [typeof value === 'string', isRecord(value) ? 'text, in quotes if it has a {tag}' : 'text'];
  return isRight ? undefined : say('shouldBe')`${quote(name)} should be ${term(wanted)}, not ${quote(value)}.`;
}

/** Checks that every key of `map`, but for `ownKeys`, is a field of its event, with a value that the field can have. */
export function checkFields(map: EventMatcher, ownKeys: readonly string[], context: z.RefinementCtx): void {
  for (const [key, value] of Object.entries(map)) {
    if (ownKeys.includes(key)) continue;
    const field = fieldOf(map.event, key);
    const known = [...Object.keys(EVENT_FIELDS[map.event]), ...ownKeys.filter((own) => own !== 'event')];
    const message = field
      ? valueProblem(key, field, value ?? null)
      : unknownKey(key, value, known, say('field')`${map.event} field`);
    if (message) addIssue(context, message, [key], !field);
  }
}

/** An event's name and fields, with the keys of `shape` beside them. */
export function matcherWith<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<EventMatcher & z.output<z.ZodObject<Shape>>> {
  const ownKeys = ['event', ...Object.keys(shape)];
  const schema = z.looseObject({ event: eventName, ...shape }) as z.ZodType as ReturnType<typeof matcherWith<Shape>>;
  return schema.superRefine((map, context) => checkFields(map, ownKeys, context));
}

export const eventMatcherSchema: z.ZodType<EventMatcher> = matcherWith({});
