import { countUpTo, type EventOf, type TraceEvent } from '@slotscope/sim-core/view';
import { useMemo } from 'react';
import { useCoarseTime, useRecording } from '../player/hooks.ts';

/** The events of these types up to the moment on show. The list stays the same object until it grows. */
export function useEventsSoFar<Type extends TraceEvent['type']>(...types: Type[]): EventOf<Type>[] {
  const { events } = useRecording().history;
  const names = types.join(' ');
  const all = useMemo(() => {
    const wanted = new Set(names.split(' '));
    return events.filter((event): event is EventOf<Type> => wanted.has(event.type));
  }, [events, names]);
  const count = countUpTo(all, ({ at }) => at, useCoarseTime());
  return useMemo(() => all.slice(0, count), [all, count]);
}
