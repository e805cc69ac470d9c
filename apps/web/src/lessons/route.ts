import type { Words } from '../i18n/words.ts';
import { LESSONS, type LessonEntry } from './catalogue.ts';

export const LONGEST_KEY = 200;
export const LARGEST_SEED = 999_999_999;

/** `#/lesson/4/finish?seed=7`, or `#/lesson/1/any-key?key=foo`. */
export interface Route {
  lesson: LessonEntry;
  twist?: string;
  seed?: number;
  key?: string;
}

/** Names a message under `problem`, and what to put in it. */
export interface Problem {
  problem: 'no-lesson' | 'no-twist' | 'bad-seed' | 'long-key' | 'run-failed' | 'own-refused';
  detail: Words;
}

/** `own` is the teacher's lesson that the address holds, as in `#/l/1/PAYLOAD/finish`. */
export function parseRoute(hash: string, own?: LessonEntry): Route | Problem {
  const [path = '', ...query] = hash.replace(/^#\/?/, '').split('?');
  const [shelf, name, ...rest] = path.split('/');
  const twist = rest[own ? 1 : 0];
  const lesson = own ?? (path === '' ? LESSONS[0] : LESSONS.find((entry) => entry.path === `${shelf}/${name}`));
  if (!lesson) return { problem: 'no-lesson', detail: () => path };
  if (twist && !lesson.twists.some(({ id }) => id === twist)) return { problem: 'no-twist', detail: () => twist };

  const parameters = new URLSearchParams(query.join('?'));
  const seed = parameters.get('seed');
  const key = parameters.get('key') ?? undefined;
  if (seed !== null && !(/^\d+$/.test(seed) && Number(seed) <= LARGEST_SEED))
    return { problem: 'bad-seed', detail: () => seed };
  if (key && key.length > LONGEST_KEY) return { problem: 'long-key', detail: () => `${LONGEST_KEY}` };
  return { lesson, twist: twist || undefined, seed: seed === null ? undefined : Number(seed), key };
}

export function hrefOf({ lesson, twist, seed, key }: Route): string {
  const parameters = new URLSearchParams();
  if (seed !== undefined) parameters.set('seed', `${seed}`);
  if (key !== undefined) parameters.set('key', key);
  return `#/${lesson.path}${twist ? `/${twist}` : ''}${parameters.size > 0 ? `?${parameters}` : ''}`;
}
