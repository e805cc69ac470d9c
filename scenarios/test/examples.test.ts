import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseScenario, variantNames } from '../../packages/sim-core/src/index.ts';
import { play } from '../../packages/sim-core/test/scenario/play.ts';
import { SWEPT_SEEDS } from './sweeps.ts';

const folder = new URL('../examples/', import.meta.url);

describe.each(readdirSync(folder))('%s', (file) => {
  const text = readFileSync(new URL(file, folder), 'utf8');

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
