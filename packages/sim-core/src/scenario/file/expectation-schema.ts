import { z } from 'zod';
import { CHECK_NAMES } from '../../checkers/violation.ts';
import type { CountRange } from '../scenario.ts';
import { quote } from '../text/phrases.ts';
import { say, term } from '../text/say.ts';
import { checkFields, eventName, matcherWith } from './matcher-schema.ts';
import { addIssue, choice, duration, name, nth, parsed, unknownKey } from './values.ts';

function parseCount(text: string): CountRange | undefined {
  const [, min, dots, max] = /^(\d+)(?:(\s*\.\.\s*)(\d+)?)?$/.exec(text) ?? [];
  if (dots && !max) return { min: Number(min) };
  const range = { min: Number(min), max: Number(max ?? min) };
  return range.min <= range.max ? range : undefined;
}

const check = choice(term('check'), CHECK_NAMES);
const occurrence = matcherWith({ nth: nth.optional() });

const ofEvent = {
  id: name.describe('Names the expectation in results.'),
  event: eventName.describe('This event must happen. Its fields go beside it.'),
  count: parsed(
    parseCount,
    (text) => say('notCount')`${quote(text)} is not a count. Write 3, or a range such as 2..5.`,
  ),
  after: occurrence.describe('Counts only the events after this one.'),
  before: occurrence.describe('Counts only the events before this one.'),
  within: duration.describe('Counts only the events this soon after `after`.'),
};

const shape = {
  ...ofEvent,
  holds: check.describe('This check must never be broken.'),
  violated: check.describe('This check must be broken.'),
  step: name.describe('The id of the step whose `reply` or `error` is expected.'),
  reply: z.unknown().describe('The reply, as `run --json` prints it.'),
  error: z.string().describe('Text that the error must contain.'),
  store: name.describe('The value in a store, such as db.stock, that must end as `value`.'),
  value: z.unknown().describe('What the store has when the run ends.'),
};

/** Loose, since the keys that may stand beside `event` depend on the event. */
export const expectationSchema = z
  .looseObject(shape)
  .partial()
  .superRefine((map, context) => {
    if (map.event) return checkFields({ ...map, event: map.event }, Object.keys(ofEvent), context);
    const known = Object.keys(shape);
    const key = Object.keys(map).find((written) => !known.includes(written));
    if (key === undefined) return;
    addIssue(context, unknownKey(key, map[key], known), [key], true);
  });

export type WrittenExpectation = z.output<typeof expectationSchema>;
