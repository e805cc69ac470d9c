import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useWords } from '../../i18n/index.ts';
import { Belief } from '../../lessons/Ending.tsx';
import { Line, Narration } from '../../lessons/Narration.tsx';
import type { Route } from '../../lessons/route.ts';
import type { Question } from '../questions.ts';
import { useCourseMessages, useRunTitle } from '../words.ts';

const letterOf = (index: number): string => String.fromCharCode('A'.charCodeAt(0) + index);

interface EntryProps {
  route: Route;
  questions: readonly Question[];
  /** In the handout, from 1. */
  place: number;
}

function Heading({ route, place }: Pick<EntryProps, 'route' | 'place'>): ReactElement {
  const { t } = useTranslation();
  const titleOf = useRunTitle();
  const { shelf, number } = route.lesson;
  return (
    <h2>
      {`${place}. ${titleOf(route)} `}
      <small className="muted">{shelf === 'lessons' ? t('lesson.number', { number }) : t('header.gallery')}</small>
    </h2>
  );
}

export function Questions({ route, questions, place }: EntryProps): ReactElement {
  const { folder } = route.lesson;
  return (
    <article>
      <Heading route={route} place={place} />
      {!route.twist && (
        <p className="question">
          <Line folder={folder} message="question" />
        </p>
      )}
      {questions.map(({ step: { id, values }, options }, index) => (
        <div key={id} className="handout-item">
          <b>{`${place}.${index + 1}`}</b>
          {/* A later step's text would tell how the predictions before it came out. */}
          {index === 0 && <Narration folder={folder} message={`steps.${id}.text`} values={values} />}
          <div className="handout-ask">
            <Narration folder={folder} message={`steps.${id}.ask`} values={values} />
          </div>
          <ol>
            {options.map((option) => (
              <li key={option}>
                <Line folder={folder} message={`steps.${id}.options.${option}.label`} values={values} />
              </li>
            ))}
          </ol>
        </div>
      ))}
    </article>
  );
}

export function Answers({ route, questions, place, hasNotes }: EntryProps & { hasNotes: boolean }): ReactElement {
  const t = useCourseMessages();
  const { t: common } = useTranslation();
  const { folder } = route.lesson;
  const words = useWords(folder);
  return (
    <article>
      <Heading route={route} place={place} />
      {questions.map(({ step, options, answer, outcome }, index) => (
        <div key={step.id} className="handout-item">
          <b>{`${place}.${index + 1}`}</b>
          <p className="handout-ask">
            {letterOf(options.indexOf(answer))}.{' '}
            <Line folder={folder} message={`steps.${step.id}.options.${answer}.label`} values={step.values} />
          </p>
          <Narration folder={folder} message={`steps.${step.id}.options.${answer}.why`} values={outcome.values} />
          {options.map(
            (option, position) =>
              option !== answer && (
                <div key={option} className="handout-wrong">
                  <span>{t('handout.not', { letter: letterOf(position) })}</span>
                  <Narration
                    folder={folder}
                    message={`steps.${step.id}.options.${option}.why`}
                    values={outcome.values}
                  />
                </div>
              ),
          )}
        </div>
      ))}
      {!route.twist && (
        <div className="handout-ending">
          <Belief folder={folder} />
          <h3 className="eyebrow">{common('lesson.interview')}</h3>
          <Narration folder={folder} message="answer" />
          {hasNotes && words('notes') && (
            <>
              <h3 className="eyebrow">{t('presenter.notes')}</h3>
              <Narration folder={folder} message="notes" />
            </>
          )}
        </div>
      )}
    </article>
  );
}
