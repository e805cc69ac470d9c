import { parse } from 'yaml';
import { z } from 'zod';
import { CHECK_NAMES } from '../checkers/violation.ts';
import { eventMatcherSchema, matcherWith } from '../scenario/file/matcher-schema.ts';
import { duration } from '../scenario/file/values.ts';

const id = z.string().regex(/^[a-z0-9-]+$/);

const occurrence = matcherWith({ nth: z.int().positive().optional() }).transform(({ nth = 1, ...matcher }) => ({
  matcher,
  nth,
}));

const pause = matcherWith({ nth: z.int().positive().optional(), delay: duration.optional() }).transform(
  ({ nth = 1, delay = 0, ...matcher }) => ({ matcher, nth, delayMs: delay }),
);

const figure = z
  .union([id.transform((name) => ({ name })), z.object({ name: id }).catchall(z.coerce.string())])
  .transform(({ name, ...options }) => ({ name, options: options as Record<string, string> }));

/** A number or a name for the narration. Each looks only at what has happened by the step's pause, so none gives away the future. */
const value = z.union([
  z.strictObject({ of: eventMatcherSchema, field: z.string(), first: z.boolean().optional() }),
  z.strictObject({ from: eventMatcherSchema, to: eventMatcherSchema }),
  z.strictObject({
    count: eventMatcherSchema,
    after: eventMatcherSchema.optional(),
    before: eventMatcherSchema.optional(),
  }),
  z.strictObject({ sum: eventMatcherSchema, field: z.string() }),
  z.strictObject({ violated: z.enum(CHECK_NAMES), field: z.string().optional() }),
]);

const prediction = z
  .strictObject({ options: z.array(id).min(2), answer: id, claim: z.string() })
  .refine(({ options, answer }) => options.includes(answer), 'the answer must be one of the options');

const steps = z
  .array(
    z.strictObject({
      id,
      pause: z.union([z.literal('end'), pause]),
      inspect: z.string().optional(),
      figure: figure.optional(),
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
