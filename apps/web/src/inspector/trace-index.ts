import { TraceIndex } from '@slotscope/sim-core/why';
import { perObject } from '../shell/per-object.ts';
import type { Recording } from '../simulation/recording.ts';

/** Built at the first question about a run, as most runs are never asked one. */
export const traceIndexOf = perObject(({ history }: Recording) => new TraceIndex(history.events));
