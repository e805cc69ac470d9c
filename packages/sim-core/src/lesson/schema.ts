import { z } from 'zod';
import { CHECK_NAMES } from '../checkers/violation.ts';
import { check } from '../scenario/file/issues.ts';
import { eventMatcherSchema as event, matcherWith } from '../scenario/file/matcher-schema.ts';
import type { Flaw } from '../scenario/file/problem.ts';
import { Source } from '../scenario/file/source.ts';
import { addIssue, choice, duration, mapOf, nth, worded } from '../scenario/file/values.ts';
import { quote } from '../scenario/text/phrases.ts';
import { say, term } from '../scenario/text/say.ts';
import { readAs, refuseFlaws } from './flaws.ts';

const VERSION = 1;

const id = z.string().regex(
  /^[a-z0-9-]+$/,
  worded(
    ({ input }: z.core.$ZodRawIssue) => say('lessonId')`${quote(input)} cannot be an id. Use a-z, 0-9 and hyphens.`,
  ),
);

const occurrence = matcherWith({ nth: nth.optional() }).transform(({ nth = 1, ...matcher }) => ({ matcher, nth }));

const pause = matcherWith({ nth: nth.optional(), delay: duration.optional() }).transform(
  ({ nth = 1, delay = 0, ...matcher }) => ({ matcher, nth, delayMs: delay }),
);

const figure = z
  .union([z.string(), z.object({ name: z.string() }).catchall(z.coerce.string())])
  .transform((written): { name: string; options: Record<string, string> } => {
    const { name, ...options } = typeof written === 'string' ? { name: written } : written;
    return { name, options };
  });

/** By the key that tells each from the others. */
const VALUE_FORMS = {
  of: mapOf({ of: event, field: z.string(), first: z.boolean().optional() }),
  from: mapOf({ from: event, to: event }),
  count: mapOf({ count: event, after: event.optional(), before: event.optional() }),
  sum: mapOf({ sum: event, field: z.string() }),
  violated: mapOf({ violated: choice(term('check'), CHECK_NAMES), field: z.string().optional() }),
};

/** A number or a name for the narration, measured from the run. */
export type LessonValue = z.output<(typeof VALUE_FORMS)[keyof typeof VALUE_FORMS]>;

const value = z.looseObject({}).transform((written, context) => {
  const [, form] = Object.entries(VALUE_FORMS).find(([key]) => key in written) ?? [];
  const message = say('lessonValue')`A value needs ${Object.keys(VALUE_FORMS).map(quote)}.`;
  const checked = form ? check<LessonValue>(form, written) : { flaws: [{ path: [], message } as Flaw] };
  for (const flaw of checked.flaws) addIssue(context, flaw.message, flaw.path.map(String), flaw.inKey);
  return checked.value ?? z.NEVER;
});

const steps = z
  .array(
    mapOf({
      id,
      pause: z.union([z.literal('end'), pause]),
      inspect: z.string().optional(),
      figure: figure.optional(),
      predict: mapOf({ options: z.array(id).min(2), answer: id, claim: z.string() }).optional(),
    }),
  )
  .min(1);

const lessonSchema = mapOf({
  version: z.literal(VERSION),
  /** Its place in the course, or in the gallery. A teacher's lesson has none. */
  number: z.int().min(1).default(0),
  part: id.default(''),
  values: z.record(z.string(), value).default({}),
  steps,
  twists: z
    .array(
      mapOf({
        id,
        from: occurrence.optional(),
        typedKey: z.string().optional(),
        refutes: z.boolean().optional(),
        steps,
      }),
    )
    .default([]),
});

export type Lesson = z.output<typeof lessonSchema>;
export type LessonStep = Lesson['steps'][number];

/** Throws a `ScenarioError`. */
export function parseLesson(text: string): Lesson {
  const source = new Source(text);
  refuseNewerLesson(source);
  return readAs(lessonSchema, source);
}

/** `section` is the lesson's key, in a file that holds all the parts. */
export function refuseNewerLesson(source: Source, section?: string): void {
  const { version } = Object(section ? Object(source.data)[section] : source.data);
  if (typeof version === 'number' && version > VERSION) {
    const message = say(
      'lessonVersion',
    )`This is a version ${version} lesson, and this Slotscope reads version ${VERSION}. Upgrade Slotscope.`;
    refuseFlaws(source, [{ path: section ? [section, 'version'] : ['version'], message }]);
  }
}
