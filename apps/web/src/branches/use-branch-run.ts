import type { Scenario } from '@slotscope/sim-core';
import { t } from 'i18next';
import { useEffect, useState } from 'react';
import { wordProblem } from '../i18n/simulator.ts';
import type { Words } from '../i18n/words.ts';
import { usePlayer } from '../player/store.ts';
import { checkScenario } from '../simulation/check.ts';
import { record } from '../simulation/record.ts';
import type { Recording } from '../simulation/recording.ts';

/** What a branch's text means. Null until it has been read. */
export function useBranchScenario(text: string): Scenario | null {
  const [read, setRead] = useState<{ text: string; scenario: Scenario }>();
  useEffect(() => {
    void checkScenario(text).then((checked) => 'scenario' in checked && setRead({ text, scenario: checked.scenario }));
  }, [text]);
  return read?.text === text ? read.scenario : null;
}

type BranchRun = { progress: number; stop(): void } | { recording: Recording } | { trouble: Words };

/** Runs the text once, and keeps the run for as long as the component lasts. */
export function useBranchRun(text: string): BranchRun {
  const [run, setRun] = useState<BranchRun>({ progress: 0, stop: () => undefined });
  useEffect(() => {
    const stopper = new AbortController();
    const { signal } = stopper;
    const stop = (): void => {
      stopper.abort();
      setRun({ trouble: () => t('compare.stopped') });
    };
    const onProgress = (progress: number): void => setRun({ progress, stop });
    const make = async (): Promise<BranchRun> => {
      const checked = await checkScenario(text);
      if ('problems' in checked)
        return { trouble: () => t('sandbox.flaw', { ...checked.problems.map(wordProblem)[0] }) };
      signal.throwIfAborted();
      return {
        recording: await record(checked.scenario, { signal, onProgress, like: usePlayer.getState().recording }),
      };
    };
    onProgress(0);
    void make()
      .catch((error: Error) => ({ trouble: () => t('sandbox.run-failed', { detail: error.message }) }))
      .then((outcome) => signal.aborted || setRun(outcome));
    return () => stopper.abort();
  }, [text]);
  return run;
}
