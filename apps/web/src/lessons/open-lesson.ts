import { playToNextPause } from '../player/playback.ts';
import { load, usePlayer } from '../player/store.ts';
import { indexRun } from '../simulation/recording.ts';
import { simulate } from '../simulation/simulate.ts';
import { type Problem, parseRoute } from './route.ts';
import { begin, followTime, useLesson } from './store.ts';

usePlayer.subscribe(({ timeMs }) => followTime(timeMs));

export function closeLesson(): void {
  useLesson.setState({ route: null, problem: null, steps: [], stepIndex: 0 });
}

/** Opens the lesson that the address names. */
export function openLesson(): void {
  const { hash } = location;
  const route = parseRoute(hash);
  if ('problem' in route) {
    report(route);
    return;
  }
  const { lesson, twist, seed, key } = route;
  simulate({ folder: `${lesson.shelf}/${lesson.folder}`, twist, seed, key }, (response) => {
    if (hash !== location.hash) return;
    if ('error' in response) return report({ problem: 'run-failed', detail: response.error });
    const { steps, startMs } = response.run;
    load(
      indexRun(response.run),
      steps.map(({ atMs }) => atMs),
      startMs,
    );
    begin(route, steps);
    playToNextPause();
  });
}

function report(problem: Problem): void {
  usePlayer.setState({ playing: false });
  useLesson.setState({ problem });
}
