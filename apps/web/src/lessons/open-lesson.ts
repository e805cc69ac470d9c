import { loadLessonMessages } from '../i18n/index.ts';
import { playToNextPause } from '../player/playback.ts';
import { load, usePlayer } from '../player/store.ts';
import { recordLesson } from '../simulation/record.ts';
import { type Problem, parseRoute } from './route.ts';
import { begin, followTime, offerFigure, useLesson } from './store.ts';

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
  const route = parseRoute(location.hash);
  if ('problem' in route) return report(route);
  const { lesson, twist, seed, key } = route;
  try {
    const [{ recording, steps, startMs }] = await Promise.all([
      recordLesson({ folder: `${lesson.shelf}/${lesson.folder}`, twist, seed, key }, signal),
      loadLessonMessages(lesson.folder),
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
    if (!signal.aborted) report({ problem: 'run-failed', detail: (error as Error).message });
  }
}

function report(problem: Problem): void {
  usePlayer.setState({ playing: false });
  useLesson.setState({ problem });
}
