import { History } from '@slotscope/sim-core/view';
import { bundled, play } from '../../../packages/sim-core/test/scenario/play.ts';

/** Plays a lesson's scenario. The result gives what a figure sees once a step has its last answer. */
export async function playLessonTo(folder: string, variant?: string) {
  const text = bundled(`lessons/${folder}/scenario`);
  const { events } = await play(text, { variant });
  const history = new History(events);
  return (step: string) => {
    const nowMs = events.findLast((event) => event.type === 'step.answered' && event.step === step)?.at ?? 0;
    return { events: events.filter(({ at }) => at <= nowMs), world: history.worldAt(nowMs), nowMs };
  };
}
