import type { Frame, WheelPicture, WheelStep, WheelTask } from '@slotscope/sim-core/internals';
import type { TFunction } from 'i18next';

/** To a hundredth, each digit is one level of the model. */
export const seconds = (ms: number): string => (ms / 1000).toFixed(ms % 10 === 0 ? 2 : 3);

export const kindOf = ({ kind, lock }: WheelTask, t: TFunction): string => t(`kinds.${kind}`, { lock });

export const taskOf = (step: WheelStep | null): WheelTask | undefined =>
  step && 'task' in step ? step.task : undefined;

export const slotTime = (ms: number): string => (ms < 1000 ? `${ms} ms` : `${ms / 1000} s`);

export function caption({ step, picture }: Frame<WheelPicture, WheelStep>, t: TFunction): string {
  const { nowMs, tickMs, bucketCount, hand, tasks, levels } = picture;
  const now = seconds(nowMs);
  if (!step) {
    const [next] = tasks.first;
    if (!next) return t('steps.empty', { now, hand });
    return t('steps.waiting', { now, hand, id: next.id, what: kindOf(next, t), due: seconds(next.dueTick * tickMs) });
  }
  if (!('task' in step)) return t(`steps.${step.type}`, { lock: 'lock' in step ? step.lock : '' });
  const { task } = step;
  const values = { ...task, what: kindOf(task, t), due: seconds(task.dueTick * tickMs), bucketCount };
  if (step.type === 'cascaded') {
    const [from, to] = [step.from, step.place].map(({ level }) => slotTime(levels[level]?.slotMs ?? 0));
    return t('steps.cascaded', { ...values, from, to, slot: step.place.slot });
  }
  const reason = step.type === 'placed' || step.type === 'fired' ? t(`${step.type}.${task.kind}`) : '';
  return t(step.type === 'cancelled' && task.kind === 'reply' ? 'steps.settled' : `steps.${step.type}`, {
    ...values,
    reason,
  }).trim();
}
