import type { StagedStep } from '@slotscope/sim-core/lesson';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Narration } from './Narration.tsx';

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
            {t(`${folder}:steps.${step.id}.options.${option}.label`)}
          </label>
        ))}
      </div>
    </section>
  );
}

interface VerdictProps {
  folder: string;
  asked: StagedStep;
  chosen: string;
  /** Those of the step that shows the outcome. */
  values: StagedStep['values'];
}

export function Verdict({ folder, asked, chosen, values }: VerdictProps): ReactElement {
  const { t } = useTranslation();
  const outcome = chosen === asked.predict?.answer ? 'right' : 'wrong';
  return (
    <section className={`verdict ${outcome}`}>
      <h2>{t(`lesson.${outcome}`)}</h2>
      <Narration folder={folder} message={`steps.${asked.id}.options.${chosen}.why`} values={values} />
    </section>
  );
}
