import { encodePlaylist } from '../playlist.ts';
import { findRun } from '../runs.ts';

/** A lesson by its number, or a talk, which names a message under `teach.talk`. */
type Slot = { minutes: number } & ({ lesson: number } | { talk: string });

/** From a key's slot to a lock that two clients hold. A lesson's time allows for a show of hands at each prediction. */
export const CLASS_PLAN: readonly Slot[] = [
  { minutes: 3, talk: 'opening' },
  { minutes: 5, lesson: 1 },
  { minutes: 5, lesson: 3 },
  { minutes: 6, lesson: 7 },
  { minutes: 6, lesson: 8 },
  { minutes: 6, lesson: 11 },
  { minutes: 7, lesson: 12 },
  { minutes: 7, lesson: 17 },
  { minutes: 5, talk: 'break' },
  { minutes: 7, lesson: 18 },
  { minutes: 6, lesson: 19 },
  { minutes: 7, lesson: 21 },
  { minutes: 7, lesson: 27 },
  { minutes: 8, lesson: 28 },
  { minutes: 5, talk: 'closing' },
];

export const CLASS_RUNS = CLASS_PLAN.flatMap((slot) => ('lesson' in slot && findRun(`lesson/${slot.lesson}`)) || []);

export const CLASS_LIST = encodePlaylist(CLASS_RUNS);
