import type { ScenarioDocument } from '../scenario/file/document.ts';
import { Names } from '../scenario/file/names.ts';
import { Place } from '../scenario/file/problem.ts';
import { isRecord } from '../scenario/file/values.ts';
import type { EventMatcher } from '../scenario/matcher.ts';
import { nodesOf } from './references.ts';
import type { Lesson, LessonStep } from './schema.ts';

/** The options of figures that name a node or an app, or several. */
const HOST_OPTIONS = ['node', 'nodes', 'replica', 'rival', 'app'];

/** The lesson with each name as the trace spells it, whatever case it was written in. An unknown name stays. */
export function respell(lesson: Lesson, { base, variants }: ScenarioDocument): Lesson {
  const scenarios = [base, ...variants.map(({ scenario }) => scenario)];
  const names = new Names(
    scenarios.flatMap(nodesOf),
    scenarios.flatMap(({ apps }) => apps.map(({ name }) => name)),
    scenarios.flatMap(({ steps }) => steps.map(({ id }) => id)),
    scenarios.flatMap(({ stores }) => stores.map(({ path }) => path)),
  );
  const host = (written: string): string => names.find('host', written) ?? written;
  const matcher = (written: EventMatcher): EventMatcher => names.resolveMatcher(written, new Place([]));
  const step = ({ pause, inspect, figure, ...rest }: LessonStep): LessonStep => ({
    ...rest,
    pause: pause === 'end' ? pause : { ...pause, matcher: matcher(pause.matcher) },
    inspect: inspect && (inspect === 'message' ? inspect : host(inspect)),
    figure: figure && {
      ...figure,
      options: mapValues(figure.options, (text, key) =>
        HOST_OPTIONS.includes(key) ? text.replace(/[^\s,]+/g, host) : text,
      ),
    },
  });
  return {
    ...lesson,
    values: mapValues(lesson.values, (value) =>
      mapValues<unknown>(value, (part) => (isRecord(part) ? matcher(part as EventMatcher) : part)),
    ) as Lesson['values'],
    steps: lesson.steps.map(step),
    twists: lesson.twists.map(({ from, steps, ...twist }) => ({
      ...twist,
      from: from && { ...from, matcher: matcher(from.matcher) },
      steps: steps.map(step),
    })),
  };
}

function mapValues<Value>(
  record: Record<string, Value>,
  change: (value: Value, key: string) => unknown,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key) as Value]));
}
