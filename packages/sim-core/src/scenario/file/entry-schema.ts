import { z } from 'zod';
import { LOCK_KINDS } from '../../events/lock-kinds.ts';
import { LIMITS } from '../limits.ts';
import { quote } from '../text/phrases.ts';
import { overLimit, say, term } from '../text/say.ts';
import { parseCondition } from '../variables.ts';
import {
  choice,
  duration,
  mapOf,
  name,
  parsed,
  positiveDuration,
  storedValue,
  WHOLE_MILLISECONDS,
  worded,
} from './values.ts';

export const amount = z.int().min(1).max(LIMITS.amount);

export const command = z
  .union([z.string(), z.array(z.union([z.string(), z.number()]))])
  .describe('A redis-cli line, or a list of arguments.');

/** What a step and an entry of `do` can both say about a lock. */
export const lockShape = {
  lock: z
    .union([name, z.array(name)])
    .describe('Takes this lock, works for `hold` or goes through `do`, and unlocks. A list is a MultiLock.'),
  kind: choice(term('lock kind'), LOCK_KINDS),
  permits: amount.describe('How many permits the semaphore has. Each task takes one.'),
  hold: duration.describe('How long the task works inside the lock.'),
  wait: duration
    .refine(Number.isInteger, WHOLE_MILLISECONDS)
    .describe('How long to wait for the lock, latch or limiter. By default, for ever.'),
  lease: positiveDuration
    .refine(Number.isInteger, WHOLE_MILLISECONDS)
    .describe('A fixed time to live. By default the watchdog renews the lock.'),
  onLost: choice('onLost', ['stop', 'ignore']).describe('What the task does when told that the lock may be gone.'),
  unlock: z.boolean().describe('With false, the task ends without unlocking.'),
};

const numberOrName = z.union([z.number(), z.string()]);

const flatShape = {
  if: parsed(
    parseCondition,
    (text) =>
      say(
        'notCondition',
      )`${quote(text)} is not a condition. Write one comparison, such as "$left > 0" or "$done == nil", with ==, !=, <, <=, > or >=.`,
  ).describe('Skips the entry unless this comparison is true, as in "$left > 0".'),
  command,
  as: name.describe('Names the reply or the value, for later entries to use as $name.'),
  work: duration.describe('Spends this long, which goes on passing while the app is frozen.'),
  read: name.describe('Reads this value of a store, such as db.stock.'),
  write: name.describe('Changes this value of a store, by `value` or `add`.'),
  value: storedValue.describe('What to write.'),
  add: numberOrName.describe('What to add to `value`, or else to what the store has.'),
  token: numberOrName.describe('The fencing token to show the store: $token, inside a fenced lock.'),
  retry: z
    .int()
    .min(1)
    .max(LIMITS.retries, worded(overLimit(term('retries'), LIMITS.retries)))
    .describe("Starts the step's or the lock's list over, at most this many times."),
  ...lockShape,
};

export type WrittenEntry = Partial<z.output<z.ZodObject<typeof flatShape>>> & { do?: WrittenEntry[] };

const entry: z.ZodType<WrittenEntry> = z
  .lazy(() => mapOf({ ...flatShape, do: entries }).partial())
  .meta({ id: 'entry' });

export const entries: z.ZodType<WrittenEntry[]> = z
  .array(entry)
  .min(1, worded(say('noEntries')`The do list is empty.`))
  .max(LIMITS.entries, worded(overLimit(term('entries in a do list'), LIMITS.entries)))
  .describe('What the task does, in order: command, work, read, write, lock or retry.')
  .meta({ id: 'entries' });
