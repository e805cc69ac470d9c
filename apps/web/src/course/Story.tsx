import './story.css';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Inspector } from '../inspector/Inspector.tsx';
import { Narration } from '../lessons/Narration.tsx';
import type { Route } from '../lessons/route.ts';
import { retell, useLesson } from '../lessons/store.ts';
import { RecordingContext } from '../player/hooks.ts';
import { seek } from '../player/store.ts';
import { recordLesson } from '../simulation/record.ts';
import type { Recording } from '../simulation/recording.ts';
import { Stage } from '../stage/Stage.tsx';
import { Timeline } from '../timeline/Timeline.tsx';
import { type Question, requestFor } from './questions.ts';
import { useCourseMessages } from './words.ts';

/** The steps that lead to a question, one at a time, each with the pictures that its words may point at. */
export function Story({ route, question }: { route: Route; question: Question }): ReactElement {
  const { t } = useTranslation();
  const run = useRun(route, question);
  if (!run) return <p className="muted">{t('loading')}</p>;
  if (run instanceof Error) return <p role="alert">{t('problem.run-failed', { detail: run.message })}</p>;
  return (
    <RecordingContext value={run}>
      <Steps folder={route.lesson.folder} />
    </RecordingContext>
  );
}

function Steps({ folder }: { folder: string }): ReactElement {
  const t = useCourseMessages();
  const { steps, stepIndex } = useLesson();
  const step = steps[stepIndex];
  return (
    <div className="story">
      <div className="story-steps" hidden={steps.length === 1}>
        {steps.map(({ id, atMs }, index) => (
          <button
            key={id}
            type="button"
            className={index === stepIndex ? 'button square primary' : 'button square'}
            aria-label={t('review.step', { step: index + 1 })}
            aria-current={index === stepIndex && 'step'}
            onClick={() => seek(atMs)}
          >
            {index + 1}
          </button>
        ))}
      </div>
      <div aria-live="polite">
        {/* The last step's words stand with the question. */}
        {step && step !== steps.at(-1) && (
          <Narration folder={folder} message={`steps.${step.id}.text`} values={step.values} />
        )}
      </div>
      <div className="story-pictures">
        <Stage />
        {step?.inspect && <Inspector />}
        <Timeline />
      </div>
    </div>
  );
}

function useRun(route: Route, { before, step }: Question): Recording | Error | undefined {
  const [run, setRun] = useState<Recording | Error>();
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    // The next page takes over the player before this one is gone.
    addEventListener('hashchange', () => leaving.abort(), { signal });
    recordLesson(requestFor(route), signal).then(
      ({ recording }) => {
        retell(recording, [...before, step]);
        setRun(recording);
      },
      (error: Error) => signal.aborted || setRun(error),
    );
    return () => leaving.abort();
  }, [route, before, step]);
  return run;
}
