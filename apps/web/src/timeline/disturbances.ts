import type { EventOf, TraceEvent } from '@slotscope/sim-core/view';
import { t } from 'i18next';
import { formatDuration, formatSkew, hostName } from '../wording/format.ts';
import type { Bar } from './lanes.ts';

/** A bar for as long as each link is slow. */
export function slowBars(events: readonly TraceEvent[], durationMs: number): Bar[] {
  const slowings = events.filter((event) => event.type === 'link.slowed');
  return barsOf(slowings, 'slow', durationMs, ({ from, to, latencyMs }: EventOf<'link.slowed'>) => [
    `${from} ${to}`,
    latencyMs !== null &&
      t('timeline.slow', { from: hostName(from), to: hostName(to), latency: formatDuration(latencyMs) }),
  ]);
}

/** A bar for as long as the clock is wrong. The events are one host's. */
export function skewBars(events: readonly TraceEvent[], durationMs: number): Bar[] {
  let skewMs = 0;
  const skews = events.filter((event) => event.type === 'clock.skewed');
  return barsOf(skews, 'skew', durationMs, ({ host, byMs }) => {
    skewMs += byMs;
    return [host, skewMs !== 0 && t('stage.skewed', { by: formatSkew(skewMs) })];
  });
}

/** Each event ends its subject's bar, and begins another if there are words for one. */
function barsOf<Event extends TraceEvent>(
  events: readonly Event[],
  kind: Bar['kind'],
  durationMs: number,
  read: (event: Event) => [subject: string, text: string | false],
): Bar[] {
  const bars: Bar[] = [];
  const latest = new Map<string, Bar>();
  for (const event of events) {
    const [subject, text] = read(event);
    const before = latest.get(subject);
    if (before) before.toMs = Math.min(before.toMs, event.at);
    if (!text) continue;
    const bar = { kind, text, fromMs: event.at, toMs: durationMs };
    bars.push(bar);
    latest.set(subject, bar);
  }
  return bars;
}
