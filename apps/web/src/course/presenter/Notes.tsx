import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useWords } from '../../i18n/index.ts';
import { Line, Narration } from '../../lessons/Narration.tsx';
import type { Route } from '../../lessons/route.ts';
import { useLesson } from '../../lessons/store.ts';
import { useCourseMessages } from '../words.ts';

/** What only the presenter should see: the right answer, the teacher's notes, and the step to come. */
export function Notes({ route: { lesson } }: { route: Route }): ReactElement {
  const t = useCourseMessages();
  const { t: common } = useTranslation();
  const { folder } = lesson;
  const words = useWords(folder);
  const { steps, stepIndex } = useLesson();
  const [step, next] = steps.slice(stepIndex);
  const answer = step?.predict && `steps.${step.id}.options.${step.predict.answer}`;
  return (
    <div className="presenter-notes">
      <p className="eyebrow">
        {words('title')} · {common('lesson.step', { step: stepIndex + 1, of: steps.length })}
      </p>
      {step?.predict && (
        <section className="verdict">
          <h2>
            {t('presenter.answer', { number: step.predict.options.indexOf(step.predict.answer) + 1 })}{' '}
            <Line folder={folder} message={`${answer}.label`} values={step.values} />
          </h2>
          <Narration folder={folder} message={`${answer}.why`} values={next?.values} />
        </section>
      )}
      {words('notes') && (
        <>
          <h2 className="eyebrow">{t('presenter.notes')}</h2>
          <Narration folder={folder} message="notes" />
        </>
      )}
      {next && (
        <>
          <h2 className="eyebrow">{t('presenter.next')}</h2>
          <Narration folder={folder} message={`steps.${next.id}.text`} values={next.values} />
        </>
      )}
      <p className="muted">{t('presenter.keys')}</p>
    </div>
  );
}
