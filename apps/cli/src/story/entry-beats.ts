import type { TraceEvent } from '@slotscope/sim-core';
import { formatDuration } from '@slotscope/sim-core/scenario';
import { display, type StoredValue } from '@slotscope/sim-core/view';
import type { Beat } from './beat.ts';

const show = (value: StoredValue): string => display(String(value ?? 'nil'));
const withToken = ({ token }: { token?: number }): string => (token === undefined ? '' : ` with token ${token}`);

/** What a task does in its `do` list, other than commands and locks. */
export function entryBeat(event: TraceEvent): Beat | undefined {
  if (!('worker' in event) || event.type === 'step.answered') return undefined;
  const who = event.app;
  switch (event.type) {
    case 'step.working':
      return { who, text: `works for ${formatDuration(event.durationMs)}`, tone: 'dim' };
    case 'step.worked':
      return undefined;
    case 'step.skipped':
      return { who, text: `skips an entry, as ${event.condition} is false` };
    case 'step.retrying':
      return { who, text: `starts over (retry ${event.retry})`, tone: 'yellow' };
    case 'store.read':
      return { who, text: `reads ${event.store}${withToken(event)}: ${show(event.value)}` };
    case 'store.written':
      return { who, text: `writes ${event.store}${withToken(event)}: ${show(event.previous)} → ${show(event.value)}` };
    case 'store.refused':
      return {
        who,
        text: `is refused by ${event.store}${withToken(event)}, as it has seen ${event.highest}`,
        tone: 'yellow',
      };
  }
}
