import { expect, test } from 'vitest';
import type { Argv, Reply } from '../../packages/sim-core/src/resp/reply.ts';
import { LARGE_VALUES, SMALL_VALUES, TABLE_VALUES } from '../../packages/sim-core/test/store/sample-values.ts';
import { TestStore } from '../../packages/sim-core/test/store/test-store.ts';
import { useModelledRedis } from './support/modelled-redis.ts';

type Side = { call(argv: Argv): Reply | Promise<Reply> };

const READS: Record<string, Argv> = {
  SET: ['GET', 'k'],
  HSET: ['HGETALL', 'k'],
  SADD: ['SMEMBERS', 'k'],
  ZADD: ['ZRANGE', 'k', '0', '-1', 'WITHSCORES'],
};

const redis = useModelledRedis({ 'sanitize-dump-payload': 'yes' });

async function sidesWith(command: Argv, rdbcompression: string): Promise<[Side, Side]> {
  const sides: [Side, Side] = [redis.connect(), new TestStore()];
  await sides[0].call(['CONFIG', 'SET', 'rdbcompression', rdbcompression]);
  await sides[0].call(['FLUSHALL']);
  for (const side of sides) await side.call(command);
  return sides;
}

const dumpOf = async (side: Side) => (await side.call(['DUMP', 'k'])) as string;

async function stateOf(side: Side, [name = '']: Argv) {
  const reply = await side.call(READS[name] ?? ['LRANGE', 'k', '0', '-1']);
  const items = [reply].flat().map((item, i, all) => (name === 'HSET' ? `${all[i - (i % 2)]} ${item}` : item));
  const encoding =
    side instanceof TestStore ? side.keyspace.get('k')?.encoding : await side.call(['OBJECT', 'ENCODING', 'k']);
  return { encoding, items: name === 'HSET' || name === 'SADD' ? items.sort() : items };
}

test.each([...SMALL_VALUES, ...LARGE_VALUES])("the dump of %s is Redis's, byte for byte", async (_, command) => {
  const [real, simulated] = await sidesWith(command, 'no');
  expect(await dumpOf(simulated)).toBe(await dumpOf(real));
});

test.each([...SMALL_VALUES, ...LARGE_VALUES, ...TABLE_VALUES])(
  "each side restores the other's dump of %s, which Redis compresses",
  async (_, command) => {
    const [real, simulated] = await sidesWith(command, 'yes');
    const [realDump, simulatedDump, state] = [
      await dumpOf(real),
      await dumpOf(simulated),
      await stateOf(real, command),
    ];
    expect(await real.call(['RESTORE', 'k', '0', simulatedDump, 'REPLACE'])).toEqual({ status: 'OK' });
    expect(await simulated.call(['RESTORE', 'k', '0', realDump, 'REPLACE'])).toEqual({ status: 'OK' });
    expect(await stateOf(real, command)).toEqual(state);
    expect(await stateOf(simulated, command)).toEqual(state);
  },
);
