import './lesson.css';
import type { StagedStep } from '@slotscope/sim-core/lesson';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { playToNextPause } from '../player/playback.ts';
import { seek, usePlayer } from '../player/store.ts';
import { LESSONS } from './catalogue.ts';
import { Ending } from './Ending.tsx';
import { Narration } from './Narration.tsx';
import { Prediction, Verdict } from './Prediction.tsx';
import { hrefOf, type Route } from './route.ts';
import { SandboxLink } from './SandboxLink.tsx';
import { answer, useLesson } from './store.ts';

export function LessonPanel({ route }: { route: Route }): ReactElement | null {
  const { t } = useTranslation();
  const { steps, stepIndex, answers } = useLesson();
  // What is ticked for each prediction, before "Run and see" commits to it.
  const [choices, setChoices] = useState<Record<string, string>>({});
  const step = steps[stepIndex];
  if (!step) return null;

  const { shelf, folder, part, number } = route.lesson;
  const previous = steps[stepIndex - 1];
  const predicted = previous && answers[previous.id];
  const answered = step.id in answers;
  const where = [
    t(`part.${part}`),
    shelf === 'lessons' ? t('lesson.number', { number }) : t('header.gallery'),
    t('lesson.step', { step: stepIndex + 1, of: steps.length }),
  ];
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div className="lesson-body" key={step.id} tabIndex={0}>
        <p className="eyebrow">{where.join(' · ')}</p>
        <h1>{t(`${folder}:title`)}</h1>
        {route.twist && (
          <p className="twist-name">{t('lesson.twist-name', { name: t(`${folder}:twists.${route.twist}`) })}</p>
        )}
        <div className="progress" aria-hidden="true">
          {steps.map(({ id }, index) => (
            <span key={id} className={index <= stepIndex ? 'done' : undefined} />
          ))}
        </div>
        {stepIndex === 0 && !route.twist && <p className="question">{t(`${folder}:question`)}</p>}
        {predicted && <Verdict folder={folder} asked={previous} chosen={predicted} values={step.values} />}
        <Narration folder={folder} message={`steps.${step.id}.text`} values={step.values} />
        {step.predict && (
          <Prediction
            folder={folder}
            step={step}
            chosen={answers[step.id] ?? choices[step.id]}
            onChoose={(option) => (answered ? answer(step, option) : setChoices({ ...choices, [step.id]: option }))}
          />
        )}
        {stepIndex === steps.length - 1 && <Ending route={route} />}
        {route.key === undefined && <SandboxLink route={route} />}
      </div>
      <div className="lesson-actions">
        <BackButton route={route} previous={previous} />
        {stepIndex === steps.length - 1 ? (
          <NextLesson route={route} />
        ) : (
          <Onward step={step} mustPredict={Boolean(step.predict) && !answered} choice={choices[step.id]} />
        )}
      </div>
    </>
  );
}

function BackButton({ route, previous }: { route: Route; previous: StagedStep | undefined }): ReactElement {
  const { t } = useTranslation();
  if (!previous && route.twist) {
    return (
      <a className="button" href={hrefOf({ lesson: route.lesson, seed: route.seed })}>
        {t('lesson.leave-twist')}
      </a>
    );
  }
  return (
    <button type="button" className="button" disabled={!previous} onClick={() => seek(previous?.atMs ?? 0)}>
      {t('lesson.back')}
    </button>
  );
}

interface OnwardProps {
  step: StagedStep;
  mustPredict: boolean;
  choice: string | undefined;
}

function Onward({ step, mustPredict, choice }: OnwardProps): ReactElement {
  const { t } = useTranslation();
  const playing = usePlayer((player) => player.playing);
  const run = (option: string | null): void => {
    answer(step, option);
    // The reader may answer while the opening is still playing, or after scrubbing back into it.
    seek(step.atMs);
    playToNextPause();
  };
  return (
    <>
      <button
        type="button"
        className="button primary"
        disabled={mustPredict && choice === undefined}
        onClick={() => (mustPredict ? run(choice ?? null) : playToNextPause())}
      >
        {t(mustPredict ? 'lesson.run' : playing ? 'lesson.skip-ahead' : 'lesson.next')}
      </button>
      {mustPredict && (
        <button type="button" className="button quiet" onClick={() => run(null)}>
          {t('lesson.skip')}
        </button>
      )}
    </>
  );
}

function NextLesson({ route }: { route: Route }): ReactElement | undefined {
  const { t } = useTranslation();
  const lesson = LESSONS[LESSONS.indexOf(route.lesson) + 1];
  return (
    lesson && (
      <a className="button primary" href={hrefOf({ lesson })}>
        {t(lesson.shelf === 'lessons' ? 'lesson.next-lesson' : 'lesson.next-replay')}
      </a>
    )
  );
}
