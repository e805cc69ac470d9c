import type { ClientSettings } from 'redisson-ts/core';
import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { overLimit, say, term } from '../text/say.ts';
import { expectationSchema } from './expectation-schema.ts';
import { searchSchema } from './search-schema.ts';
import { stepSchema } from './step-schema.ts';
import { choice, duration, mapOf, milliseconds, positiveDuration, storedValue, worded } from './values.ts';

export const FORMAT_VERSION = 1;
export const TOPOLOGY_KINDS = ['cluster', 'sentinel', 'replication', 'standalone', 'independent'] as const;

const positiveMilliseconds = milliseconds.refine((ms) => ms > 0, worded(say('positive')`This must be more than zero.`));

const client = mapOf({
  lockWatchdogTimeout: positiveMilliseconds,
  timeout: positiveMilliseconds,
  connectTimeout: positiveMilliseconds,
  retryAttempts: z.int().min(0),
  retryDelay: milliseconds,
  checkLockSyncedSlaves: z.boolean(),
  minSyncedSlaves: z.union([z.int().min(0), z.literal('all')]),
  slavesSyncTimeout: positiveMilliseconds,
  connectionPoolSize: z.int().min(1),
  shardedSubscriptionMode: choice('shardedSubscriptionMode', ['AUTO', 'ON', 'OFF']),
  readMode: choice('readMode', ['MASTER', 'SLAVE', 'MASTER_SLAVE']),
  loadBalancer: z.union(
    [z.enum(['ROUND_ROBIN', 'RANDOM']), mapOf({ weights: z.record(z.string(), z.int().min(0)) })],
    worded(say('balancer')`Write ROUND_ROBIN, RANDOM, or whole weights by node, as in { weights: { R1: 3, R2: 1 } }.`),
  ),
  scanInterval: positiveMilliseconds,
  slotCache: z.boolean(),
  onRenewalError: choice('onRenewalError', ['continue', 'stop']),
} satisfies { [Name in keyof ClientSettings]-?: z.ZodType<ClientSettings[Name]> }).partial();

const app = mapOf({
  client: client.describe('Options of redisson-ts.').nullish(),
  unchecked: z
    .record(z.string(), z.string())
    .describe('Options that reach the client as written, to show it refusing one.')
    .nullish(),
});

const config = z
  .record(z.string(), z.union([z.string(), z.number(), z.boolean()]).optional())
  .describe("Redis's settings, under its own names and in its own units.");

const topology = mapOf({
  kind: choice(term('topology'), TOPOLOGY_KINDS),
  masters: z.int().min(1).describe('In a cluster; 3 by default.'),
  replicas: z.int().min(0).describe('Per master: 1 by default in a cluster, and otherwise 2.'),
  formed: z.boolean().describe("With false, a cluster's nodes start bare: each knows only itself, and has no slots."),
  sentinels: z.int().min(1).describe('Under sentinel; 3 by default.'),
  quorum: z.int().min(1).describe('How many Sentinels must agree that the master is down; 2 by default.'),
  nodes: z.int().min(1).describe('Under independent; 5 by default.'),
}).partial();

const store = mapOf({
  data: z.record(z.string(), storedValue).describe('Its values at the start, by name.'),
  fencing: z.boolean().describe('With true, a value refuses a token lower than one that it has seen.').optional(),
});

/** `nullish`, since a section whose entries are all commented out reads as null. */
export const scenarioSchema = mapOf({
  $schema: z.string().optional(),
  version: z.literal(FORMAT_VERSION).optional(),
  title: z.string().nullish(),
  seed: z.int().min(0).describe('Decides every random choice of a run.').default(1),
  topology: topology.nullish(),
  config: config.nullish(),
  nodes: z.record(z.string(), mapOf({ config: config.nullish() }).nullish()).nullish(),
  network: mapOf({
    latency: duration.describe('The least time that a message takes; 1ms by default.'),
    jitter: duration.describe('The most that chance adds to it; 0.5ms by default.'),
  })
    .partial()
    .nullish(),
  duration: positiveDuration.describe('How long the run lasts; 60s by default.').optional(),
  apps: z.record(z.string(), app.nullish()).nullish(),
  stores: z
    .record(z.string(), store)
    .describe('Things outside Redis, such as a database, that a `do` list reads and writes.')
    .nullish(),
  steps: z
    .array(stepSchema)
    .max(LIMITS.steps, worded(overLimit(term('steps'), LIMITS.steps)))
    .nullish(),
  expect: z
    .array(expectationSchema)
    .max(LIMITS.steps, worded(overLimit(term('expectations'), LIMITS.steps)))
    .nullish(),
  search: searchSchema.describe('Limits the faults that `slotscope search` may add.').nullish(),
  variants: z
    .record(z.string(), z.record(z.string(), z.unknown()))
    .describe('Changes by name: maps merge, steps merge by id, null removes a key, and `expect` is replaced.')
    .nullish(),
}).meta({ title: 'Slotscope scenario' });

export type WrittenScenario = z.output<typeof scenarioSchema>;
