import { loadLessonMessages } from '../i18n/index.ts';
import { playToNextPause } from '../player/playback.ts';
import { load, usePlayer } from '../player/store.ts';
import { recordLesson } from '../simulation/record.ts';
import { type Problem, parseRoute } from './route.ts';
import { begin, followTime, offerFigure, useLesson } from './store.ts';

const OWN_ADDRESS = /^#(\/|%2F)?l(\/|%2F)/i;

let opening = new AbortController();

usePlayer.subscribe(({ timeMs }) => followTime(timeMs));

export function closeLesson(): void {
  opening.abort();
  useLesson.setState({ route: null, problem: null, steps: [], stepIndex: 0 });
  offerFigure(undefined);
}

/** Opens the lesson that the address names. */
export async function openLesson(): Promise<void> {
  opening.abort();
  opening = new AbortController();
  const { signal } = opening;
  const { hash } = location;
  let teachers: typeof import('./own/read.ts') | undefined;
  try {
    if (OWN_ADDRESS.test(hash)) teachers = await import('./own/read.ts');
    const linked = await teachers?.readLinkedLesson(hash, signal);
    signal.throwIfAborted();
    const route = parseRoute(hash, linked?.entry);
    if ('problem' in route) return report(route);
    const { lesson, ...options } = route;
    const source = linked ? { own: linked.own } : { folder: `${lesson.shelf}/${lesson.folder}` };
    const [{ recording, steps, startMs }] = await Promise.all([
      recordLesson({ ...source, ...options }, signal),
      linked ?? loadLessonMessages(lesson.folder),
    ]);
    signal.throwIfAborted();
    load(
      recording,
      steps.map(({ atMs }) => atMs),
      startMs,
    );
    begin(route, steps);
    playToNextPause();
  } catch (error) {
    const detail = (await teachers?.explain(error)) ?? (() => (error as Error).message);
    if (!signal.aborted) report({ problem: teachers ? 'own-refused' : 'run-failed', detail });
  }
}

function report(problem: Problem): void {
  usePlayer.setState({ playing: false });
  useLesson.setState({ problem });
}
