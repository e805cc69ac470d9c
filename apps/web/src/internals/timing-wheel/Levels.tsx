import type { WheelTask } from '@slotscope/sim-core/internals';
import type { ReactElement } from 'react';
import { Chips } from './Chips.tsx';
import type { WheelProps } from './props.ts';
import { slotTime } from './words.ts';

type Moved = { current: WheelTask | undefined; isGone: boolean };

/** The hierarchical model, coarsest level first, so that tasks fall. */
export function Levels({ picture, step, t }: WheelProps): ReactElement {
  const { levels, ranInModel } = picture;
  const movedAt = (level: number, slot: number): Moved => {
    const isHere = (place: { level: number; slot: number }): boolean => place.level === level && place.slot === slot;
    if (step && 'place' in step && isHere(step.place)) return { current: step.task, isGone: false };
    if (step?.type === 'cascaded' && isHere(step.from)) return { current: step.task, isGone: true };
    const hasRun = step?.type === 'fired' && ranInModel.includes(step.task.id);
    return { current: hasRun && level === 0 && slot === levels[0]?.hand ? step.task : undefined, isGone: true };
  };
  return (
    <div className="wheel-levels">
      {[...levels.entries()].reverse().map(([level, { slotMs, hand, slots }]) => (
        <div key={level} data-level={level}>
          <p className="muted">{t('model.level', { time: slotTime(slotMs) })}</p>
          <ol className="wheel-slots">
            {slots.map((tasks, slot) => (
              <li key={slot} className="wheel-cell" data-slot={slot} aria-current={slot === hand && 'time'}>
                <span className="wheel-cell-number">{slot}</span>
                <Chips tasks={tasks} {...movedAt(level, slot)} />
              </li>
            ))}
          </ol>
        </div>
      ))}
      <p className="muted">{t('model.how')}</p>
    </div>
  );
}
