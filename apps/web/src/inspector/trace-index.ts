import { TraceIndex } from '@slotscope/sim-core/why';
import type { Recording } from '../simulation/recording.ts';

const indexes = new WeakMap<Recording, TraceIndex>();

/** Built at the first question about a run, as most runs are never asked one. */
export function traceIndexOf(recording: Recording): TraceIndex {
  const index = indexes.get(recording) ?? new TraceIndex(recording.history.events);
  indexes.set(recording, index);
  return index;
}
