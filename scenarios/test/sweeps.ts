/** `SWEEPS=full` repeats a check on every seed, language and screen, where it would otherwise take a sample. */
const { SWEEPS = 'sample' } = process.env;
if (!['sample', 'full'].includes(SWEEPS)) throw new Error('SWEEPS must be sample or full');

/** All the items in a full sweep, and otherwise those in the sample. */
export const swept = <Item>(items: Item[], isInSample: (item: Item) => boolean): Item[] =>
  SWEEPS === 'full' ? items : items.filter(isInSample);

export const seedsTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

export const SWEPT_SEEDS = swept(seedsTo(20), (seed) => seed <= 3);
