import type { ReactElement } from 'react';
import { SignButton } from '../parts/SignButton.tsx';
import { Chips } from './Chips.tsx';
import { isRemoval, type WheelProps } from './props.ts';
import { taskOf } from './words.ts';

/** One sector of the dial, bucket by bucket. */
export function Stretch({ picture, step, zoom, onZoom, t }: WheelProps): ReactElement {
  const { detail, hand, stretches } = picture;
  const first = detail.stretch * detail.buckets.length;
  const current = taskOf(step);
  const move = (by: number): void => onZoom((detail.stretch + by + stretches.length) % stretches.length);
  return (
    <div className="wheel-stretch">
      <div className="wheel-stretch-head">
        <b>{t('stretch.title', { first, last: first + detail.buckets.length - 1 })}</b>
        <SignButton sign="‹" label={t('stretch.earlier')} onClick={() => move(-1)} />
        <SignButton sign="›" label={t('stretch.later')} onClick={() => move(1)} />
        <button type="button" className="button" disabled={zoom === undefined} onClick={() => onZoom(undefined)}>
          {t('stretch.follow')}
        </button>
      </div>
      <ol className="wheel-buckets">
        {detail.buckets
          .map((tasks, offset) => ({ tasks, bucket: first + offset }))
          .map(({ tasks, bucket }) => (
            <li key={bucket} className="wheel-cell" data-bucket={bucket} aria-current={bucket === hand && 'time'}>
              <span className="wheel-cell-number">{bucket}</span>
              <Chips
                tasks={tasks}
                current={current?.bucket === bucket ? current : undefined}
                isGone={isRemoval(step)}
                showsTurns
              />
            </li>
          ))}
      </ol>
    </div>
  );
}
