import { type Find, isFind, type Trial } from './trial.ts';

export interface SeedRange {
  first: number;
  last: number;
}

export const DEFAULT_SEEDS: SeedRange = { first: 1, last: 2000 };

export interface SeedOptions {
  /** Once it is aborted no seed is begun, and the lowest find so far is returned when those under way end. */
  signal?: { readonly aborted: boolean };
  /** Gets the trials in order of seed, up to the find, so what it adds up does not depend on the lanes. */
  onTrial?(trial: Trial): void;
  /** Gets a find at once, while a lower seed may still beat it. */
  onFind?(find: Find): void;
}

/** The find with the lowest seed. Each lane runs one trial at a time, here or in a worker. */
export async function searchSeeds(
  { first, last }: SeedRange,
  lanes: readonly ((seed: number) => Promise<Trial>)[],
  { signal, onTrial, onFind }: SeedOptions = {},
): Promise<Find | undefined> {
  let lowest: Find | undefined;
  let nextToBegin = first;
  let nextToTell = first;
  const untold = new Map<number, Trial>();
  const work = async (lane: (seed: number) => Promise<Trial>): Promise<void> => {
    while (nextToBegin <= last && !lowest && !signal?.aborted) {
      const trial = await lane(nextToBegin++);
      if (isFind(trial) && isBelow(trial.seed, lowest)) {
        lowest = trial;
        onFind?.(trial);
      }
      untold.set(trial.seed, trial);
      for (; untold.has(nextToTell) && isBelow(nextToTell - 1, lowest); untold.delete(nextToTell++))
        onTrial?.(untold.get(nextToTell) as Trial);
    }
  };
  await Promise.all(lanes.map(work));
  return lowest;
}

const isBelow = (seed: number, find: Find | undefined): boolean => !find || seed < find.seed;
