import type { Span, SynchronizerEvent, TraceEvent } from '@slotscope/sim-core/view';
import { groups } from 'd3-array';
import { t } from 'i18next';
import { hostName } from '../wording/format.ts';
import type { Lane, Mark } from './lanes.ts';

const TONES: Partial<Record<SynchronizerEvent['type'], Mark['tone']>> = {
  'latch.set': 'plain',
  'latch.counted-down': 'plain',
  'latch.gave-up': 'between',
  'limiter.granted': 'good',
  'limiter.gave-up': 'between',
};

const nameOf = (event: SynchronizerEvent): string => ('latch' in event ? event.latch : event.limiter);

/** The words on a bar, where they are not the plain lock's. */
export function spanText(kind: Span['kind'], event: TraceEvent): string | undefined {
  if ('task' in event) return t('timeline.wait-for', { name: nameOf(event) });
  if (kind === 'hold' && event.type === 'hold.began' && event.members)
    return t('timeline.hold-all', { locks: event.members.join(' + ') });
  if (!('lock' in event && 'kind' in event)) return undefined;
  return t(`timeline.${kind}`, { context: event.kind, token: 'token' in event && event.token });
}

/** A row for each latch, with its count, and for each limiter, with its grants. Waits are in their apps' rows. */
export function synchronizerLanes(events: readonly TraceEvent[]): Lane[] {
  const own = events.filter((event) => 'task' in event);
  return groups(own, nameOf).map(([name, dealings]) => ({
    id: `synchronizer-${name}`,
    name,
    bars: [],
    marks: dealings.flatMap((event): Mark[] => {
      const tone = TONES[event.type];
      const app = hostName(event.app);
      if (!tone) return [];
      const text = 'count' in event ? t('timeline.count', { left: event.count }) : tone === 'good' ? app : `✕ ${app}`;
      return [{ id: event.id, atMs: event.at, text, tone }];
    }),
  }));
}
