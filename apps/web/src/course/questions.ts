import type { StagedStep } from '@slotscope/sim-core/lesson';
import { useEffect, useState } from 'react';
import { loadLessonMessages } from '../i18n/index.ts';
import type { Route } from '../lessons/route.ts';
import type { LessonRequest } from '../simulation/protocol.ts';
import { runJob } from '../simulation/workers.ts';

/** A prediction as one run asks it. */
export interface Question {
  step: StagedStep;
  options: readonly string[];
  answer: string;
  before: readonly StagedStep[];
  /** The step that shows what happened. The explanations take their values from it. */
  outcome: StagedStep;
}

export type Asked = { route: Route; questions: Question[] } | { route: Route; error: Error };

export const requestFor = ({ lesson: { shelf, folder }, twist }: Route): LessonRequest => ({
  folder: `${shelf}/${folder}`,
  twist,
});

async function ask(route: Route, signal: AbortSignal): Promise<Asked> {
  try {
    const [{ steps }] = await Promise.all([
      runJob('lesson', requestFor(route), { signal }),
      loadLessonMessages(route.lesson.folder),
    ]);
    const questions = steps.flatMap((step, index) =>
      step.predict ? [{ step, ...step.predict, before: steps.slice(0, index), outcome: steps[index + 1] ?? step }] : [],
    );
    return { route, questions };
  } catch (error) {
    return { route, error: error as Error };
  }
}

/** Runs each lesson in turn, since its words quote its run. Gives those that are done, and starts over if `runs` changes. */
export function useQuestions(runs: readonly Route[]): readonly Asked[] {
  const [done, setDone] = useState({ runs, asked: [] as Asked[] });
  useEffect(() => {
    const leaving = new AbortController();
    void (async () => {
      let asked: Asked[] = [];
      for (const route of runs) {
        asked = [...asked, await ask(route, leaving.signal)];
        if (leaving.signal.aborted) return;
        setDone({ runs, asked });
      }
    })();
    return () => leaving.abort();
  }, [runs]);
  return done.runs === runs ? done.asked : [];
}
