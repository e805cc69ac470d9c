import type { Entry, Step } from './scenario.ts';

type Part = Step | Entry;

const entriesOf = (part: Part): readonly Entry[] => ('entries' in part && part.entries) || [];

/** A step or an entry, and then all that is nested in it, in file order. */
export function everyPart(part: Part): Part[] {
  return [part, ...entriesOf(part).flatMap(everyPart)];
}

/** How often a list can be started over. A lock's list has retries of its own. */
function retriesIn(entries: readonly Entry[]): number {
  return entries.reduce(
    (sum, entry) =>
      sum + (entry.action === 'retry' ? entry.most : entry.action === 'do' ? retriesIn(entry.entries) : 0),
    0,
  );
}

/** The most entries that one task can go through, counting the task itself. */
export function mostEntriesRun(part: Part): number {
  const entries = entriesOf(part);
  const isGroup = part.action === 'do' && !('app' in part);
  const rounds = isGroup ? 1 : 1 + retriesIn(entries);
  return 1 + rounds * entries.reduce((sum, entry) => sum + mostEntriesRun(entry), 0);
}
