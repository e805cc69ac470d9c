import { countUpTo, type TraceEvent } from '@slotscope/sim-core/view';
import { playUntil } from '../player/playback.ts';
import { usePlayer } from '../player/store.ts';
import { act } from '../sandbox/changes.ts';

/** Adds a step, and plays up to its outcome or its failure, but for no longer than `longestMs`. */
export async function actAndShow(
  step: Record<string, unknown>,
  isOutcome: (event: TraceEvent) => boolean,
  longestMs: number,
): Promise<void> {
  const acted = await act(step);
  if (!acted || usePlayer.getState().playing) return;
  const { events } = acted.recording.history;
  const upTo = (timeMs: number): number => countUpTo(events, ({ at }) => at, timeMs);
  const soon = events.slice(upTo(acted.atMs - 1), upTo(acted.atMs + longestMs));
  const fired = soon.findIndex((event) => event.type === 'step.fired' && event.step === acted.step);
  const outcome = soon
    .slice(fired)
    .find((event) => (event.type === 'step.failed' ? event.step === acted.step : isOutcome(event)));
  playUntil(outcome?.at ?? acted.atMs + longestMs);
}
