import type { StagedStep } from '@slotscope/sim-core/lesson';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Line, Narration } from './Narration.tsx';

interface PredictionProps {
  folder: string;
  step: StagedStep;
  chosen: string | null | undefined;
  onChoose(option: string): void;
}

export function Prediction({ folder, step, chosen, onChoose }: PredictionProps): ReactElement {
  const { t } = useTranslation();
  return (
    <section className="prediction">
      <h2 className="eyebrow">{t('lesson.predict')}</h2>
      <div id="prediction-question">
        <Narration folder={folder} message={`steps.${step.id}.ask`} values={step.values} />
      </div>
      <div role="radiogroup" aria-labelledby="prediction-question">
        {step.predict?.options.map((option) => (
          <label key={option} className="option">
            <input type="radio" name="prediction" checked={chosen === option} onChange={() => onChoose(option)} />
            <Line folder={folder} message={`steps.${step.id}.options.${option}.label`} values={step.values} />
          </label>
        ))}
      </div>
    </section>
  );
}

interface VerdictProps {
  folder: string;
  asked: StagedStep;
  /** Null where nobody chose: the right answer is then simply told. */
  chosen: string | null;
  /** Those of the step that shows the outcome. */
  values: StagedStep['values'];
}

export function Verdict({ folder, asked, chosen, values }: VerdictProps): ReactElement {
  const { t } = useTranslation();
  const answer = asked.predict?.answer;
  const outcome = chosen === null ? 'revealed' : chosen === answer ? 'right' : 'wrong';
  const option = `steps.${asked.id}.options.${chosen ?? answer}`;
  return (
    <section className={`verdict ${outcome}`}>
      <h2>
        {t(`lesson.${outcome}`)}
        {chosen === null && (
          <>
            {' · '}
            <Line folder={folder} message={`${option}.label`} values={asked.values} />
          </>
        )}
      </h2>
      <Narration folder={folder} message={`${option}.why`} values={values} />
    </section>
  );
}
