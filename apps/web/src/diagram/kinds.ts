import { type Flight, TRAFFIC_KINDS } from '@slotscope/sim-core/view';
import type { Recording } from '../simulation/recording.ts';
import { flightById } from '../wording/event.ts';

/** The stage can leave upkeep faint. Here each message takes a row, so the upkeep has switches of its own. */
export const KINDS = [...TRAFFIC_KINDS, 'votes', 'routine'] as const;
export type Kind = (typeof KINDS)[number];

/** From a stream back to the message that brought its write: the script, the command, the delivery. */
const MOST_CAUSES = 6;

export function kindOf(flight: Flight, recording: Recording): Kind {
  if (flight.traffic === 'gossip') return flight.inFocus ? 'votes' : 'gossip';
  return flight.inFocus || carriesStory(flight, recording) ? flight.traffic : 'routine';
}

/** Whether it passes on what a message of the story did, as a replication stream does with a write. */
function carriesStory({ id, label }: Flight, { history: { events }, flights }: Recording): boolean {
  if (label.kind !== 'stream' && label.kind !== 'bus') return false;
  let cause = events[id];
  for (let depth = 0; cause && depth < MOST_CAUSES; depth++) {
    cause = events[cause.cause ?? -1];
    if (cause?.type === 'message.sent') return flightById(flights, cause.id)?.inFocus ?? false;
  }
  return false;
}
