import { runJob } from '../simulation/workers.ts';
import type { Pledge } from './choices.ts';
import type { Subject } from './setups.ts';
import { breaks, type Series, seedsUpTo, useSearch } from './store.ts';
import { edited, work } from './work.ts';

/** Each Worker has its own simulator and its own Lua, so memory sets a limit too. */
export const LANES = Math.min(navigator.hardwareConcurrency, 16);

const seriesOf = ({ key }: Subject): Series | undefined => useSearch.getState().series[key];

function keep({ key }: Subject, kept: Series): void {
  useSearch.setState(({ series }) => ({ series: { ...series, [key]: kept } }));
}

/**
 * Runs the seeds that have yet to be run, each on every subject before the next, so that a table fills evenly.
 * A subject that breaks `promise` with no added fault has nothing to search for.
 */
export function runSeeds(subjects: readonly Subject[], seeds: number, promise?: Pledge): Promise<void> {
  return work('searching', async (signal) => {
    await inLanes(subjects, async (subject) => {
      if (seriesOf(subject)) return;
      const { text, scenario } = await edited(subject.text, [{ set: ['search', 'faults'], value: subject.faults }]);
      const surveyed = await runJob('survey', scenario, { signal });
      if (surveyed.baseline.error) throw new Error(surveyed.baseline.error.message);
      keep(subject, { text, ...surveyed, outcomes: {} });
    });
    const trials = seedsUpTo(seeds).flatMap((seed) => subjects.map((subject) => ({ subject, seed })));
    await inLanes(trials, async ({ subject, seed }) => {
      const { survey, baseline, outcomes } = seriesOf(subject) as Series;
      if (outcomes[seed] || (promise && breaks(baseline, promise))) return;
      const outcome = await runJob('trial', { survey, seed }, { signal });
      const latest = seriesOf(subject) as Series;
      keep(subject, { ...latest, outcomes: { ...latest.outcomes, [seed]: outcome } });
    });
  });
}

async function inLanes<Item>(items: readonly Item[], handle: (item: Item) => Promise<void>): Promise<void> {
  const queue = items.values();
  const lane = async (): Promise<void> => {
    for (const item of queue) await handle(item);
  };
  await Promise.all(Array.from({ length: LANES }, lane));
}
