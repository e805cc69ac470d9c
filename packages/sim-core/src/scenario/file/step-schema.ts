import { SLOT_COUNT } from 'redisson-ts/core';
import { z } from 'zod';
import type { SlotSpan } from '../../events/index.ts';
import { LIMITS } from '../limits.ts';
import { quote } from '../text/phrases.ts';
import { overLimit, say, term } from '../text/say.ts';
import { amount, command, entries, lockShape } from './entry-schema.ts';
import { matcherWith } from './matcher-schema.ts';
import {
  choice,
  duration,
  mapOf,
  name,
  nth,
  parsed,
  positiveDuration,
  signedDuration,
  WHOLE_MILLISECONDS,
  worded,
} from './values.ts';

function parseSlots(text: string): SlotSpan | undefined {
  const [, first, last = first] = /^(\d+)(?:\s*-\s*(\d+))?$/.exec(text) ?? [];
  return Number(first) <= Number(last) && Number(last) < SLOT_COUNT ? [Number(first), Number(last)] : undefined;
}

const slots = parsed(
  parseSlots,
  (text) => say('notSlot')`${quote(text)} is not a slot from 0 to ${SLOT_COUNT - 1}, nor a range such as 100-200.`,
);

const TOO_OFTEN = worded(overLimit(term('repeats a second'), LIMITS.repeatsPerSecond));

const linkForms = [
  z.array(name).length(2, worded(say('twoEnds')`A link has two ends, as in [app1, B].`)),
  mapOf({ from: name, to: name }),
] as const;

const PARTITION_FORM = worded(
  say('partition')`A partition is a list of groups, each a list of nodes and apps, as in [[B, app1]].`,
);
const group = z.array(name, PARTITION_FORM).min(1, PARTITION_FORM);

/** Which keys go together is left to `resolveStep`, which can say more than a union could. */
export const stepSchema = mapOf({
  id: name.describe('Names the step for variants and expectations.'),
  at: duration.describe('When the step fires. With neither `at` nor `after`, at time zero.'),
  after: matcherWith({ nth: nth.optional(), delay: duration.optional() }).describe('Fires once, on this event.'),
  nth,
  delay: duration.describe('How long after the event.'),
  every: duration.refine((ms) => ms * LIMITS.repeatsPerSecond >= 1000, TOO_OFTEN).describe('Repeats the step.'),
  until: duration.describe('The time of the last repeat, inclusive.'),

  node: name.describe('Sends the command from beside this node, as redis-cli would.'),
  connection: name.describe('Names another connection to the node.'),
  app: name.describe('The app whose client does it.'),
  workers: z
    .int()
    .min(1)
    .max(LIMITS.workers, worded(overLimit(term('workers'), LIMITS.workers)))
    .describe('Tasks at once.'),
  command,
  split: z.boolean().describe("With true, the app's client sends an MGET or MSET as one command for each slot."),

  ...lockShape,
  do: entries,

  latch: name.describe('Waits for this countdown latch to open, unless `count` or `countDown` is given.'),
  count: amount.describe('Sets the latch to this count, if it is open.'),
  countDown: z.boolean().describe('With true, takes one off the count of the latch.'),

  limiter: name.describe('Takes one permit from this rate limiter.'),
  rate: amount.describe('How many permits the limiter grants in any `per`.'),
  per: positiveDuration.refine(Number.isInteger, WHOLE_MILLISECONDS).describe('The window of `rate`. By default, 1s.'),

  traffic: mapOf({
    keys: z.int().min(1).describe('How many keys: key:0, key:1 and so on.').default(100),
    writes: z.number().min(0).max(1).describe('The share of requests that are SETs.').default(0.5),
  }).describe('Sends a GET or a SET of a random key through the app. Repeat it with `every`.'),

  migrate: mapOf({
    slots: slots.describe('One slot, or a range such as 100-200.'),
    to: name,
    pace: duration.describe('The time between stages.').optional(),
    batch: z.int().min(1).describe('Keys per MIGRATE.').default(10),
    stopAfter: z.int().min(0).describe('Stops after this many keys, leaving the slot half-moved.').optional(),
  }),

  crash: name.describe('Kills this node or app.'),
  restart: name.describe('Starts this node or app anew.'),
  disk: choice('disk', ['kept', 'power-cut', 'lost']).describe(
    'With power-cut, what was not yet fsynced is gone. With lost, the node comes back empty.',
  ),
  freeze: name.describe('Stops this node or app without killing it, as SIGSTOP or a long GC pause does.'),
  thaw: name.describe('Lets a frozen node or app go on.'),
  partition: z.array(group).min(1, PARTITION_FORM).describe('Cuts each group off from everyone else.'),
  cut: z.union(linkForms).describe('Stalls a link.'),
  heal: z.union([z.literal('all'), ...linkForms]).describe('Undoes the faults of one link, or of all.'),
  slow: z.union(linkForms).describe('Gives a link this `latency`.'),
  latency: duration.describe('The least time that a message takes on the slow link.'),
  skew: name.describe("Makes this host's wall clock jump."),
  by: signedDuration.describe('How far the clock jumps: 40s, or -40s.'),
  join: name.describe('Starts a new, empty node of this name.'),
  replicaOf: name.describe('Makes the new node a replica of this one.'),
  meet: z.boolean().describe('With false, a new cluster node knows nobody until it is sent CLUSTER MEET.'),
  launch: name.describe('Starts this app, which then does not start at time zero.'),
  for: duration.describe('Undoes the fault after this time.'),
}).partial();

export type WrittenStep = z.output<typeof stepSchema>;
