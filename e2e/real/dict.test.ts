import { expect, test } from 'vitest';
import { dictOf } from '../../packages/sim-core/src/internals/dictionary/subject.ts';
import { Workbench } from '../../packages/sim-core/src/internals/workbench.ts';
import { useModelledRedis } from './support/modelled-redis.ts';

const redis = useModelledRedis({ 'enable-debug-command': 'yes', activerehashing: 'no' });
const INSERTS = 1100;
const LONG = 'v'.repeat(65);

/** One real server and one simulated, both empty, which get the same commands. */
async function pair(key?: string) {
  const [connection, workbench] = [redis.connect(), new Workbench()];
  await connection.call(['FLUSHALL']);
  const dict = () => (key ? dictOf(workbench.valueOf(key)) : workbench.keyspace.contents.entries);
  const statsCommand = key ? ['DEBUG', 'HTSTATS-KEY', key] : ['DEBUG', 'HTSTATS', '0'];
  const stats = async () => String(await connection.call(statsCommand));
  return {
    run(commands: string[][]) {
      for (const argv of commands) workbench.run(argv);
      return connection.callAll(commands);
    },
    /** The size of the newest table after each batch. Undefined for a compact encoding, which has no table. */
    async sizesAfter(batches: string[][][]) {
      const replies = await connection.callAll(batches.flatMap((commands) => [...commands, statsCommand]));
      const [real, simulated] = [[], []];
      for (const commands of batches) {
        const report = String(replies.splice(0, commands.length + 1).at(-1));
        real.push([...report.matchAll(/table size: (\d+)/g)].map(([, size]) => Number(size)).at(-1));
        for (const argv of commands) workbench.run(argv);
        simulated.push(dict()?.tableSizes.at(-1));
      }
      return { real, simulated };
    },
    async areRehashing() {
      return { real: (await stats()).includes('rehashing target'), simulated: dict()?.tableSizes.length === 2 };
    },
    /** The two hash differently, so their buckets cannot be compared. */
    async doMoveBuckets(argv: string[]) {
      const mainTable = async () => (await stats()).split('[Expires HT]')[0];
      const [real, simulated] = [await mainTable(), dict()?.layout.rehashIndex];
      await this.run([argv]);
      return { real: (await mainTable()) !== real, simulated: dict()?.layout.rehashIndex !== simulated };
    },
  };
}

test.each<[string, string | undefined, (n: number) => string[]]>([
  ['the keyspace', undefined, (n) => ['SET', `k${n}`, 'v']],
  ['a hash that outgrows its listpack', 'h', (n) => ['HSET', 'h', `f${n}`, 'v']],
  ['a hash of long values', 'h', (n) => ['HSET', 'h', `f${n}`, LONG]],
  ['a hash whose ninth value is long', 'h', (n) => ['HSET', 'h', `f${n}`, n === 8 ? LONG : 'v']],
  ['a set of words', 's', (n) => ['SADD', 's', `m${n}`]],
  ['a set that outgrows its intset', 's', (n) => ['SADD', 's', `${n}`]],
  ['a set whose ninth member is a word', 's', (n) => ['SADD', 's', n === 8 ? 'word' : `${n}`]],
  ['a sorted set that outgrows its listpack', 'z', (n) => ['ZADD', 'z', `${n}`, `m${n}`]],
  ['a sorted set of long members', 'z', (n) => ['ZADD', 'z', `${n}`, `${LONG}${n}`]],
])('the newest table of %s has Redis’s size after each insert', async (_, key, insert) => {
  const both = await pair(key);
  const { real, simulated } = await both.sizesAfter(Array.from({ length: INSERTS }, (_, n) => [insert(n)]));
  expect(simulated).toEqual(real);
  expect(real.at(-1)).toBe(2048);
});

test('a set’s table shrinks when Redis’s does, and to the same size', async () => {
  const both = await pair('s');
  const members = Array.from({ length: 200 }, (_, n) => `m${n}`);
  // Each rehash is left to finish, since one that is under way puts off the next.
  const lookups = ['SMISMEMBER', 's', ...members];
  await both.run([['SADD', 's', ...members], lookups]);
  const { real, simulated } = await both.sizesAfter(members.slice(1).map((member) => [['SREM', 's', member], lookups]));
  expect(simulated).toEqual(real);
  expect([...new Set(real)]).toEqual([256, 32, 4]);
});

test.each([
  ['SCAN 0', '', false],
  ['KEYS *', '', false],
  ['KEYS *', 'EX 1000', false],
  ['SCAN 0', 'EX 1000', true],
  ['SCAN 0 TYPE string', '', true],
])('%s, on keys set with "%s", moves buckets of a rehash only if Redis’s does', async (command, expiry, moves) => {
  const both = await pair();
  for (let n = 0; n < 65; n++) await both.run([`SET k${n} v ${expiry}`.trim().split(' ')]);
  expect(await both.areRehashing()).toEqual({ real: true, simulated: true });
  expect(await both.doMoveBuckets(command.split(' '))).toEqual({ real: moves, simulated: moves });
});

test.each([
  ['a set', (name: string) => ['SADD', 'k', name], true],
  ['a hash', (name: string) => ['HSET', 'k', name, LONG], false],
  ['a sorted set', (name: string) => ['ZADD', 'k', '1', name + LONG], false],
])('%s that is full grows on a repeated member only if Redis’s does', async (_, add, grows) => {
  const both = await pair('k');
  await both.run([...'abcd'].map(add));
  expect(await both.areRehashing()).toEqual({ real: false, simulated: false });
  await both.run([add('a')]);
  expect(await both.areRehashing()).toEqual({ real: grows, simulated: grows });
});
