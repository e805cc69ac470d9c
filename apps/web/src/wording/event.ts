import { countUpTo, type Flight, type TraceEvent } from '@slotscope/sim-core/view';
import i18next, { t } from 'i18next';
import { flightCaption } from './flight.ts';
import { formatDuration, hostName } from './format.ts';

export function flightById(flights: readonly Flight[], id: number): Flight | undefined {
  const flight = flights[countUpTo(flights, (candidate) => candidate.id, id) - 1];
  return flight?.id === id ? flight : undefined;
}

/** An event in plain words. Undefined for the bookkeeping that has none, which a chain of causes passes over. */
export function describeEvent(event: TraceEvent, flights: readonly Flight[]): string | undefined {
  const key = `event.${event.type.replace('.', '-')}`;
  if (!i18next.exists(key)) return undefined;
  const flight = flightById(flights, event.id);
  return t(key, {
    context: ['reason', 'action', 'via'].map((field) => Reflect.get(event, field)).find(Boolean),
    replace: {
      ...event,
      app: 'app' in event && hostName(event.app ?? ''),
      from: 'from' in event && hostName(event.from),
      to: 'to' in event && hostName(event.to),
      ttl: 'ttlMs' in event && formatDuration(event.ttlMs),
      operation: 'operation' in event && t(`caption.${event.operation}`),
      caption: flight && flightCaption(flight),
    },
  });
}
