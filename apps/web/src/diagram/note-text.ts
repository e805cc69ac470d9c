import type { Flight, TraceEvent } from '@slotscope/sim-core/view';
import { t } from 'i18next';
import { describeEvent } from '../wording/event.ts';
import { hostName } from '../wording/format.ts';
import { mostLinked, type Note } from './notes.ts';

export function eventText(event: TraceEvent, flights: readonly Flight[]): string {
  return describeEvent(event, flights) ?? event.type;
}

export function noteText({ events, violation }: Note, flights: readonly Flight[]): string {
  const [event] = events;
  if (!event) return `✕ ${t(`check.${violation?.check}.broken`)}`;
  if (events.length === 1) return eventText(event, flights);
  const hosts = mostLinked(events).map(hostName).join(', ');
  return t(`diagram.${event.type}`, { hosts, context: events.length > 2 ? 'many' : undefined });
}
