import type { Scenario, ScenarioEdit } from '@slotscope/sim-core';
import { t } from 'i18next';
import { wordProblem } from '../i18n/simulator.ts';
import { usePlayer } from '../player/store.ts';
import { checkScenario } from '../simulation/check.ts';
import { type RecordOptions, record } from '../simulation/record.ts';
import type { Recording } from '../simulation/recording.ts';
import { useReferee } from './referee.ts';
import { CHECKED_STARTER, STARTER } from './starter.ts';
import { reportTrouble, useSandbox } from './store.ts';
import { takeHeadStart } from './understudy.ts';

export interface Rerun {
  text: string;
  scenario: Scenario;
  recording: Recording;
}

let queue: Promise<unknown> = Promise.resolve();
let stopper = new AbortController();

/** Runs `change` after those before it, so that quick clicks build on one another. Stopping drops all that wait. */
export function inTurn<Result>(change: (signal: AbortSignal) => Promise<Result>): Promise<Result | undefined> {
  const { signal } = stopper;
  const done = queue.then(() => (signal.aborted ? undefined : change(signal)));
  queue = done.catch(reportError);
  return done;
}

export function stopRuns(): void {
  stopper.abort();
  stopper = new AbortController();
}

/** Edits, checks and runs a text, and changes nothing. If that fails, it tells the reader why. */
export async function rerun(
  text: string,
  edits: readonly ScenarioEdit[],
  signal: AbortSignal,
  start?: { untilMs: number; onStart(rerun: Rerun): void },
): Promise<Rerun | undefined> {
  useSandbox.setState({ progress: 0, trouble: null });
  try {
    const checked = text === STARTER && edits.length === 0 ? CHECKED_STARTER : await checkScenario(text, edits);
    if ('problems' in checked) {
      const message = edits.length > 0 ? 'sandbox.refused' : 'sandbox.flaw';
      reportTrouble(() => checked.problems.map((problem) => t(message, wordProblem(problem))).join('\n'));
      return undefined;
    }
    const objection = useReferee.getState().referee?.objectionTo(checked.scenario);
    if (objection) {
      reportTrouble(objection);
      return undefined;
    }
    const options: RecordOptions = {
      signal,
      like: usePlayer.getState().recording,
      start: start && { ...start, onStart: (recording) => start.onStart({ ...checked, recording }) },
      onProgress: (progress) => useSandbox.setState({ progress }),
    };
    const headStart = start && takeHeadStart(checked.scenario);
    const recording = await (headStart?.become(checked.scenario, options) ?? record(checked.scenario, options));
    return { ...checked, recording };
  } catch (error) {
    if (signal.aborted) reportTrouble(() => t('sandbox.stopped'));
    else reportTrouble(() => t('sandbox.run-failed', { detail: (error as Error).message }));
    return undefined;
  } finally {
    useSandbox.setState({ progress: null });
  }
}
