import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Random } from '../../packages/sim-core/src/kernel/random.ts';
import type { Reply } from '../../packages/sim-core/src/resp/reply.ts';
import { TestStore } from '../../packages/sim-core/test/store/test-store.ts';
import { expectAgreement } from './commands/differential.ts';
import type { Family } from './commands/family.ts';
import { familySteps, mixedSteps } from './commands/steps.ts';
import { useModelledRedis } from './support/modelled-redis.ts';

/** `SEEDS=50` runs seeds 1 to 50, and `SEEDS=7..9` those three. */
const [lastSeed = 2, firstSeed = 1] = process.env.SEEDS?.split('..').map(Number).reverse() ?? [];
const SEEDS = Array.from({ length: lastSeed - firstSeed + 1 }, (_, i) => firstSeed + i);
const FAMILIES = readdirSync(new URL('commands/families', import.meta.url)).map((file) => file.replace(/\.ts$/, ''));

const redis = useModelledRedis({
  'enable-debug-command': 'local',
  rdbcompression: 'no',
  'repl-diskless-sync': 'no',
  'repl-ping-replica-period': '3600',
});

const load = async (name: string): Promise<Family> => (await import(`./commands/families/${name}.ts`)).default;

/** The protocol alternates, and shifts after each round of settings so that each meets both. */
function turnOf({ configs = [{}] }: Family, seed: number) {
  const shift = configs.length % 2 === 0 ? Math.floor((seed - 1) / configs.length) : 0;
  return { config: configs[(seed - 1) % configs.length] ?? {}, protocol: (seed + shift) % 2 === 0 ? 3 : 2 } as const;
}

describe('random commands get the replies, encodings, effects and notifications of Redis', () => {
  test.each(FAMILIES.flatMap((name) => SEEDS.map((seed) => [name, seed] as const)))(
    'in %s, seed %i',
    async (name, seed) => {
      const family = await load(name);
      const nextStep = familySteps(family, new Random(seed, name));
      await expectAgreement(redis.connect, { seed, ...turnOf(family, seed), nextStep });
    },
  );

  test.each(SEEDS)('mixed, seed %i', async (seed) => {
    const families = await Promise.all(FAMILIES.map(load));
    const config = Object.assign({}, ...families.map((family) => turnOf(family, seed).config));
    const nextStep = mixedSteps(families, new Random(seed, 'mixed'));
    await expectAgreement(redis.connect, { seed, protocol: seed % 3 === 2 ? 3 : 2, config, nextStep });
  });
});

test('random patterns match the keys that they match in Redis', async () => {
  const connection = redis.connect();
  const store = new TestStore();
  const random = new Random(1, 'patterns');
  const word = (alphabet: string, maxLength: number) =>
    Array.from({ length: random.below(maxLength + 1) }, () => alphabet[random.below(alphabet.length)]).join('');
  const fill = ['MSET', ...Array.from({ length: 300 }, () => [word('aabc-]^\\*', 4), 'v']).flat()];
  await connection.call(['FLUSHALL']);
  expect(store.call(fill)).toEqual(await connection.call(fill));
  const searches = Array.from({ length: 3000 }, () => ['KEYS', word('abc**?[[]]^-\\', 7)]);
  const replies = await connection.callAll(searches);
  const sorted = (keys: Reply) => (keys as string[]).toSorted();
  for (const [index, argv] of searches.entries())
    expect(sorted(store.call(argv)), argv[1]).toEqual(sorted(replies[index]));
});
