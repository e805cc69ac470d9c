import { parseScenario, variantNames } from '@slotscope/sim-core';
import { describe, expect, test } from 'vitest';
import { play } from '../../packages/sim-core/test/scenario/play.ts';
import { namesOn, read } from './shelves.ts';
import { SWEPT_SEEDS } from './sweeps.ts';

describe.each(namesOn('examples'))('%s', (name) => {
  const text = read('examples', name);

  test.each([undefined, ...variantNames(parseScenario(text))])(
    `fires every step and meets its expectations on ${SWEPT_SEEDS.length} seeds (variant %s)`,
    async (variant) => {
      for (const seed of SWEPT_SEEDS) {
        const { expectations, unfired } = await play(text, { variant, seed });
        expect(expectations).not.toEqual([]);
        const failed = expectations.filter(({ passed }) => !passed);
        expect({ seed, failed, unfired }).toEqual({ seed, failed: [], unfired: [] });
      }
    },
  );
});
