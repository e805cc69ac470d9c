import { parse } from 'yaml';
import { z } from 'zod';
import { eventMatcherSchema, matcherWith } from '../scenario/file/matcher-schema.ts';

const id = z.string().regex(/^[a-z0-9-]+$/);

const occurrence = matcherWith({ nth: z.int().positive().optional() }).transform(({ nth = 1, ...matcher }) => ({
  matcher,
  nth,
}));

/** A figure for the narration. Each looks only at what has happened by the step's pause, so none gives away the future. */
const value = z.union([
  z.strictObject({ of: eventMatcherSchema, field: z.string() }),
  z.strictObject({ from: eventMatcherSchema, to: eventMatcherSchema }),
  z.strictObject({ count: eventMatcherSchema }),
]);

const prediction = z
  .strictObject({ options: z.array(id).min(2), answer: id, claim: z.string() })
  .refine(({ options, answer }) => options.includes(answer), 'the answer must be one of the options');

const steps = z
  .array(
    z.strictObject({
      id,
      pause: z.union([z.literal('end'), occurrence]),
      inspect: z.string().optional(),
      figure: z.union([id, z.object({ name: id }).catchall(z.string())]).optional(),
      predict: prediction.optional(),
    }),
  )
  .min(1);

const lessonSchema = z.strictObject({
  version: z.literal(1),
  /** Its place in the course, or in the gallery. */
  number: z.int().positive(),
  part: id,
  values: z.record(z.string(), value),
  steps,
  twists: z.array(z.strictObject({ id, from: occurrence.optional(), typedKey: z.string().optional(), steps })),
});

export type Lesson = z.output<typeof lessonSchema>;
export type LessonStep = Lesson['steps'][number];
export type LessonValue = z.output<typeof value>;

export function parseLesson(text: string): Lesson {
  const { data, error } = lessonSchema.safeParse(parse(text));
  if (error) throw new Error(`The lesson file is not valid:\n${z.prettifyError(error)}`);
  return data;
}
