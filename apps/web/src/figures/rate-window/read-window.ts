import type { EventOf, World } from '@slotscope/sim-core/view';
import { braced, storedFields, storedKey } from '../lock-parts/stored.ts';

export const LIMITER_EVENTS = ['limiter.waiting', 'limiter.granted', 'limiter.gave-up'] as const;

type LimiterEvent = EventOf<(typeof LIMITER_EVENTS)[number]>;

export interface RateWindow {
  rate: number;
  intervalMs: number;
  /** Those of the last two intervals. */
  grants: { task: number; at: number; counts: boolean }[];
  waiting: LimiterEvent[];
}

/** Undefined until the limiter has a rate. */
export function readWindow(
  world: World,
  events: readonly LimiterEvent[],
  name: string,
  nowMs: number,
): RateWindow | undefined {
  const settings = storedFields(world, name);
  if (!settings.has('rate')) return undefined;
  const intervalMs = Number(settings.get('interval'));
  const logged = storedKey(world, `${braced(name)}:permits`)?.value.length ?? 0;
  const latest = [...new Map(events.filter(({ limiter }) => limiter === name).map((e) => [e.task, e])).values()];
  const granted = latest
    .filter(({ type, at }) => type === 'limiter.granted' && at > nowMs - 2 * intervalMs)
    .sort((a, b) => a.at - b.at);
  return {
    rate: Number(settings.get('rate')),
    intervalMs,
    // A task hears of its grant a moment after the time in the log, so at the window's edge the log decides.
    grants: granted.map(({ task, at }, index) => {
      return { task, at, counts: at > nowMs - intervalMs && index >= granted.length - logged };
    }),
    waiting: latest.filter(({ type }) => type === 'limiter.waiting'),
  };
}
