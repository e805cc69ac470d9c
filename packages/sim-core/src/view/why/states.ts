import type { EventId } from '../../events/index.ts';
import { cite, type Grounds } from './ground.ts';
import { assignmentOf } from './grounds.ts';
import { contents } from './keys.ts';
import type { TraceIndex } from './trace-index.ts';

/** Something that is so of a host at some moment. */
export type State = { host: string } & (
  | { about: 'status' | 'role' | 'cluster' | 'sync' | 'watch' | 'map' | 'synchronizer' }
  | { about: 'suspicion'; suspect: string }
  | { about: 'slot' | 'move'; slot: number }
  /** An app's map gives the slot to another node than its `owner`. */
  | { about: 'stale'; slot: number; owner: string }
  | { about: 'key'; key: string }
  | { about: 'task'; owner: string }
);

/** The events that made a state so. */
export function groundsOfState(index: TraceIndex, state: State, before: EventId): Grounds {
  const { host } = state;
  switch (state.about) {
    case 'suspicion':
      return cite(index.latest(`opinion ${host} ${state.suspect}`, before) ?? index.latest(`slots ${host}`, before));
    case 'slot':
      return cite(assignmentOf(index, host, state.slot, before));
    case 'move':
      return cite(index.latest(`move ${host} ${state.slot}`, before));
    case 'stale': {
      const reading = index.latestOf('slotmap.loaded', `map ${host}`, before);
      return cite(reading && { event: reading, grounds: [] }, assignmentOf(index, state.owner, state.slot, before));
    }
    case 'key':
      return contents(index, host, state.key, before);
    case 'task':
      return cite(index.latest(`task ${state.owner}`, before, ({ type }) => /^lock\.(?!woken)|abandoned/.test(type)));
    default:
      return cite(index.latest(`${state.about} ${host}`, before));
  }
}
