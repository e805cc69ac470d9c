import './lesson.css';
import type { StagedStep } from '@slotscope/sim-core/lesson';
import { lazy, type ReactElement, Suspense, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useWords } from '../i18n/index.ts';
import { playToNextPause } from '../player/playback.ts';
import { seek, usePlayer } from '../player/store.ts';
import { LESSONS } from './catalogue.ts';
import { useClassroom, useHrefOf } from './classroom.ts';
import { Ending } from './Ending.tsx';
import { LessonBody } from './LessonBody.tsx';
import { Line, Narration } from './Narration.tsx';
import { NextLesson } from './NextLesson.tsx';
import { noteAnswer, noteFinished } from './note-progress.ts';
import { Prediction, Verdict } from './Prediction.tsx';
import type { Route } from './route.ts';
import { SandboxLink } from './SandboxLink.tsx';
import { answer, useLesson } from './store.ts';

const CopyLessonLink = lazy(async () => ({ default: (await import('./CopyLessonLink.tsx')).CopyLessonLink }));
const PlaylistPlace = lazy(async () => ({ default: (await import('../course/InPlaylist.tsx')).PlaylistPlace }));

export function LessonPanel({ route }: { route: Route }): ReactElement | null {
  const { t } = useTranslation();
  const { steps, stepIndex, answers } = useLesson();
  // What is ticked for each prediction, before "Run and see" commits to it.
  const [choices, setChoices] = useState<Record<string, string>>({});
  const words = useWords(route.lesson.folder);
  const { list, presenting } = useClassroom();
  const step = steps[stepIndex];
  const isLast = stepIndex === steps.length - 1;
  useEffect(() => {
    if (isLast) void noteFinished(route);
  }, [isLast, route]);
  if (!step) return null;

  const { shelf, folder, part, number } = route.lesson;
  const previous = steps[stepIndex - 1];
  const predicted = previous && answers[previous.id];
  const hasVerdict = previous?.predict && (predicted || presenting);
  const answered = step.id in answers;
  const where = [
    ...(LESSONS.includes(route.lesson)
      ? [t(`part.${part}`), shelf === 'lessons' ? t('lesson.number', { number }) : t('header.gallery')]
      : []),
    t('lesson.step', { step: stepIndex + 1, of: steps.length }),
  ];
  return (
    <>
      <LessonBody key={step.id}>
        <Suspense>{list !== null && <PlaylistPlace route={route} list={list} />}</Suspense>
        <p className="eyebrow">{where.join(' · ')}</p>
        <h1>
          <Line folder={folder} message="title" />
        </h1>
        {route.twist && (
          <p className="twist-name">{t('lesson.twist-name', { name: words(`twists.${route.twist}`) })}</p>
        )}
        <div className="progress" aria-hidden="true">
          {steps.map(({ id }, index) => (
            <span key={id} className={index <= stepIndex ? 'done' : undefined} />
          ))}
        </div>
        {stepIndex === 0 && !route.twist && words('question') && (
          <p className="question">
            <Line folder={folder} message="question" />
          </p>
        )}
        {hasVerdict && <Verdict folder={folder} asked={previous} chosen={predicted ?? null} values={step.values} />}
        <Narration folder={folder} message={`steps.${step.id}.text`} values={step.values} />
        {step.predict && (
          <Prediction
            folder={folder}
            step={step}
            chosen={answers[step.id] ?? choices[step.id]}
            onChoose={(option) => (answered ? answer(step, option) : setChoices({ ...choices, [step.id]: option }))}
          />
        )}
        {isLast ? <Ending route={route} /> : route.key === undefined && <SandboxLink route={route} />}
        <Suspense>{shelf === 'own' && <CopyLessonLink route={route} />}</Suspense>
      </LessonBody>
      <div className="lesson-actions">
        <BackButton route={route} previous={previous} />
        {isLast ? (
          <NextLesson route={route} />
        ) : (
          <Onward
            route={route}
            step={step}
            mustPredict={Boolean(step.predict) && !answered}
            choice={choices[step.id]}
          />
        )}
      </div>
    </>
  );
}

function BackButton({ route, previous }: { route: Route; previous: StagedStep | undefined }): ReactElement {
  const { t } = useTranslation();
  const hrefOf = useHrefOf();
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
  route: Route;
  step: StagedStep;
  mustPredict: boolean;
  choice: string | undefined;
}

function Onward({ route, step, mustPredict, choice }: OnwardProps): ReactElement {
  const { t } = useTranslation();
  const playing = usePlayer((player) => player.playing);
  const run = (option: string | null): void => {
    answer(step, option);
    if (option !== null) void noteAnswer(route, step, option);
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
