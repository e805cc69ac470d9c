import type { Flight, TraceEvent } from '@slotscope/sim-core/view';
import { t } from 'i18next';
import { describeEvent } from '../wording/event.ts';
import { listNames } from '../wording/names.ts';
import { describeViolation } from '../wording/violation.ts';
import { mostLinked, type Note } from './notes.ts';

export function noteText({ events, violation }: Note, flights: readonly Flight[]): string {
  if (violation) return `✕ ${describeViolation(violation)}`;
  const event = events[0] as TraceEvent;
  if (events.length === 1) return describeEvent(event, flights);
  const hosts = listNames(mostLinked(events));
  return t(`diagram.${event.type}`, { hosts, context: events.length > 2 ? 'many' : undefined });
}
