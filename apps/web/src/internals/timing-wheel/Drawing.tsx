import type { ReactElement } from 'react';
import { Dial } from './Dial.tsx';
import { Levels } from './Levels.tsx';
import type { WheelProps } from './props.ts';
import { Stretch } from './Stretch.tsx';
import { TaskTable } from './TaskTable.tsx';
import { TimeForm } from './TimeForm.tsx';
import './timing-wheel.css';

export function Drawing(props: WheelProps): ReactElement {
  const { picture, t } = props;
  const { bucketCount, tickMs } = picture;
  return (
    <div className="wheel-figure">
      <div className="wheel-pair">
        <section className="wheel-real" aria-label={t('real.title')}>
          <p className="wheel-title">
            <b>{t('real.title')}</b>
            <span className="muted">
              {t('real.size', { bucketCount, tickMs, turn: (bucketCount * tickMs) / 1000 })}
            </span>
          </p>
          <Dial {...props} />
          <TaskTable {...props} />
          <Stretch {...props} />
        </section>
        <section className="wheel-model" aria-label={t('model.title')}>
          <p className="wheel-title">
            <b>{t('model.title')}</b>
            <span className="muted">{t('model.about')}</span>
          </p>
          <Levels {...props} />
        </section>
      </div>
      <TimeForm {...props} />
      <p className="wheel-note muted">{t('note')}</p>
    </div>
  );
}
