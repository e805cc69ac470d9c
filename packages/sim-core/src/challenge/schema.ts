import { parse } from 'yaml';
import { z } from 'zod';

const id = z.string().regex(/^[a-z0-9-]+$/);
const names = z.array(z.string());

/** It has no defaults and no transforms, so a page can take a file's data as it is. */
const challengeSchema = z
  .strictObject({
    version: z.literal(1),
    number: z.int().positive(),
    /** The numbers of the lessons that teach it. */
    lessons: z.array(z.int().positive()).min(1),
    allow: z.strictObject({
      faults: z.array(z.enum(['crash', 'freeze', 'link', 'partition'])).optional(),
      /** Hosts that no fault may name. */
      spare: names.optional(),
      longestFaultMs: z.int().positive().optional(),
      /** Settings of all nodes, and of all apps. */
      config: names.optional(),
      client: names.optional(),
    }),
    budget: z.int().positive(),
    par: z.int().positive(),
    /** Ids of the scenario's expectations: what to bring about, and what to keep true meanwhile. */
    goals: z.array(id).min(1),
    keep: z.array(id).optional(),
    solution: z.strictObject({
      steps: z.array(z.record(z.string(), z.unknown())).optional(),
      config: z.record(z.string(), z.unknown()).optional(),
      client: z.record(z.string(), z.unknown()).optional(),
    }),
  })
  .refine(({ par, budget }) => par <= budget, 'par must be within the budget');

export type Challenge = z.output<typeof challengeSchema>;
export type FaultKind = NonNullable<Challenge['allow']['faults']>[number];
export type Solution = Challenge['solution'];

export function parseChallenge(text: string): Challenge {
  const { data, error } = challengeSchema.safeParse(parse(text));
  if (error) throw new Error(`The challenge file is not valid:\n${z.prettifyError(error)}`);
  return data;
}
