import { simplerForms } from './simpler.ts';
import { type AddedFault, isSameBreak, type Trial, type tryFaults } from './trial.ts';

/** `tryFaults` with its scenario and its way to run, here or in a worker. */
export type Attempt = (request: Parameters<typeof tryFaults>[1]) => Promise<Trial>;

export interface ShrinkOptions<Found> {
  /** Once it is aborted, the best so far is returned as soon as the present run ends. */
  signal?: { readonly aborted: boolean };
  onBetter?(find: Found): void;
}

/**
 * The fewest and simplest faults that break the same thing on the same seed: none of them can be dropped, or put in a
 * simpler form. A trial that threw is shrunk to one that throws the same.
 */
export async function shrink<Found extends Trial>(
  find: Found,
  attempt: Attempt,
  { signal, onBetter }: ShrinkOptions<Found> = {},
): Promise<Found> {
  let best = find;
  const tried = new Set<string>();
  const adoptFirst = async (candidates: AddedFault[][]): Promise<boolean> => {
    for (const faults of candidates) {
      const key = JSON.stringify(faults);
      if (signal?.aborted || tried.has(key)) continue;
      tried.add(key);
      const trial = await attempt({ seed: find.seed, faults, wanted: find.broke });
      if (!failsAlike(trial, find)) continue;
      best = trial as Found;
      onBetter?.(best);
      return true;
    }
    return false;
  };

  for (let before: Found | undefined; before !== best; ) {
    before = best;
    while (await adoptFirst(fewer(best)));
    for (const index of best.faults.keys()) while (await adoptFirst(simplerAt(index, best)));
  }
  await adoptFirst([inOrderOfFiring(best)].filter((faults) => faults.some((fault, at) => fault !== best.faults[at])));
  return best;
}

function failsAlike({ broke, error }: Trial, find: Trial): boolean {
  if (find.broke) return broke !== null && isSameBreak(broke, find.broke);
  const withoutFigures = (message?: string): string | undefined => message?.replace(/\d+/g, '');
  return error !== undefined && withoutFigures(error.message) === withoutFigures(find.error?.message);
}

/** None, each alone, those that came in time, and all but one. */
function fewer({ faults, firedAtMs, broke }: Trial): AddedFault[][] {
  const inTime = faults.filter((_, index) => {
    const atMs = firedAtMs[index] ?? null;
    return atMs !== null && (!broke || atMs <= broke.atMs);
  });
  // A fault may have been waiting for what the dropped one caused, so they are also tried at the times when they fired.
  const pinned = faults.map((fault, index) => {
    const atMs = firedAtMs[index] ?? null;
    return atMs === null ? fault : { ...fault, start: { atMs } };
  });
  const subsets = (all: AddedFault[]): AddedFault[][] => [
    ...all.map((fault) => [fault]),
    ...all.map((gone) => all.filter((fault) => fault !== gone)),
  ];
  return [[], inTime, ...subsets(faults), ...subsets(pinned)].filter(({ length }) => length < faults.length);
}

function simplerAt(index: number, { faults, firedAtMs }: Trial): AddedFault[][] {
  const forms = simplerForms(faults[index] as AddedFault, firedAtMs[index] ?? null);
  return forms.map((form) => faults.map((fault, at) => (at === index ? form : fault)));
}

function inOrderOfFiring({ faults, firedAtMs }: Trial): AddedFault[] {
  const timeOf = (fault: AddedFault): number => firedAtMs[faults.indexOf(fault)] ?? 0;
  return [...faults].sort((a, b) => timeOf(a) - timeOf(b));
}
