import { z } from 'zod';
import { FAULT_KINDS, LIMITS } from '../limits.ts';
import { overLimit, say, term } from '../text/say.ts';
import { choice, mapOf, worded } from './values.ts';

export const searchSchema = mapOf({
  faults: z
    .array(choice(term('fault'), FAULT_KINDS))
    .min(1, worded(say('noFaults')`List at least one fault, or leave "faults" out to allow them all.`))
    .describe('The kinds of fault that it may add; all by default.'),
  targets: choice('targets', ['all', 'nodes', 'apps']).describe(
    'With nodes, no fault names an app. With apps, each is aimed at one.',
  ),
  max: z
    .int()
    .min(1)
    .max(LIMITS.searchFaults, worded(overLimit(term('faults'), LIMITS.searchFaults)))
    .describe('The most faults in one run; 4 by default.'),
}).partial();
