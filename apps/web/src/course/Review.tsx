import { lazy, type ReactElement, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Narration } from '../lessons/Narration.tsx';
import { runName } from '../lessons/note-progress.ts';
import { Prediction, Verdict } from '../lessons/Prediction.tsx';
import { hrefOf, type Route } from '../lessons/route.ts';
import { Guard } from '../shell/Guard.tsx';
import { markPredicted, useProgress } from './progress.ts';
import { type Question, useQuestions } from './questions.ts';
import { type Miss, missesOf } from './runs.ts';
import { useCourseMessages, useRunTitle } from './words.ts';

const Story = lazy(async () => ({ default: (await import('./Story.tsx')).Story }));

/** Goes once through what was missed. An answer that is wrong again waits for the next round. */
export function Review(): ReactElement {
  const t = useCourseMessages();
  const progress = useProgress();
  const left = missesOf(progress);
  const [{ round, place }, setRound] = useState({ round: left, place: 0 });
  const miss = round[place];
  return (
    <div className="course-narrow">
      <h1>{t('review.title')}</h1>
      <p className="course-lead">{t('review.lead')}</p>
      {miss ? (
        <>
          <p className="eyebrow">{t('review.place', { place: place + 1, of: round.length })}</p>
          <Missed key={place} miss={miss} onNext={() => setRound({ round, place: place + 1 })} />
        </>
      ) : (
        <div className="course-box">
          <p role="status">
            {left.length > 0
              ? t('review.left', { count: left.length })
              : t(round.length > 0 ? 'review.cleared' : 'review.none')}
          </p>
          {left.length > 0 ? (
            <button type="button" className="button primary" onClick={() => setRound({ round: left, place: 0 })}>
              {t('review.again')}
            </button>
          ) : (
            <a className="button primary" href="#/course">
              {t('review.to-map')}
            </a>
          )}
        </div>
      )}
    </div>
  );
}

function Missed({ miss: { route, step }, onNext }: { miss: Miss; onNext(): void }): ReactElement {
  const t = useCourseMessages();
  const { t: common } = useTranslation();
  const titleOf = useRunTitle();
  const [asked] = useQuestions(useMemo(() => [route], [route]));
  const question = asked && 'questions' in asked ? asked.questions.find((one) => one.step.id === step) : undefined;
  const isGone = asked && 'questions' in asked && !question;
  const dismiss = (): void => {
    if (isGone) markPredicted(runName(route), step, '', true);
    onNext();
  };
  return (
    <article className="course-box" aria-busy={!asked}>
      <h2>
        <a href={hrefOf(route)}>{titleOf(route)}</a>
      </h2>
      {!asked && <p className="muted">{common('loading')}</p>}
      {question && <AskAgain route={route} question={question} onNext={onNext} />}
      {asked && !question && (
        <>
          <p role="alert">
            {'error' in asked ? common('problem.run-failed', { detail: asked.error.message }) : t('review.gone')}
          </p>
          <button type="button" className="button primary" onClick={dismiss}>
            {t('review.next')}
          </button>
        </>
      )}
    </article>
  );
}

function AskAgain({ route, question, onNext }: { route: Route; question: Question; onNext(): void }): ReactElement {
  const t = useCourseMessages();
  const { folder } = route.lesson;
  const { step, outcome, answer } = question;
  const [chosen, setChosen] = useState<string>();
  const [isChecked, setChecked] = useState(false);
  const check = (option: string): void => {
    markPredicted(runName(route), step.id, option, option === answer);
    setChecked(true);
  };
  return (
    <>
      <StorySoFar route={route} question={question} />
      <Narration folder={folder} message={`steps.${step.id}.text`} values={step.values} />
      <fieldset disabled={isChecked}>
        <Prediction folder={folder} step={step} chosen={chosen} onChoose={setChosen} />
      </fieldset>
      <div aria-live="polite">
        {isChecked && chosen && <Verdict folder={folder} asked={step} chosen={chosen} values={outcome.values} />}
        {isChecked && chosen !== answer && (
          <Verdict folder={folder} asked={step} chosen={null} values={outcome.values} />
        )}
      </div>
      <div className="course-row">
        <button
          type="button"
          className="button primary"
          disabled={!chosen}
          onClick={() => (isChecked ? onNext() : chosen && check(chosen))}
        >
          {t(isChecked ? 'review.next' : 'review.check')}
        </button>
        {!isChecked && (
          <button type="button" className="button quiet" onClick={onNext}>
            {t('review.later')}
          </button>
        )}
        <a href={hrefOf(route)}>{t('review.watch')} →</a>
      </div>
    </>
  );
}

/** It needs the whole run and the stage's code, so it waits to be opened. */
function StorySoFar(props: { route: Route; question: Question }): ReactElement {
  const t = useCourseMessages();
  const { t: common } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t('review.so-far')}</summary>
      <Guard failure={common('not-shown')}>{isOpen && <Story {...props} />}</Guard>
    </details>
  );
}
