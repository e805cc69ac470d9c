import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DictionaryLab } from '../../src/internals/dictionary/lab.ts';
import { dictOf } from '../../src/internals/dictionary/subject.ts';
import type { DictionaryPicture, DictionaryStep, Move } from '../../src/internals/index.ts';
import { runLab } from '../../src/internals/run-lab.ts';
import { Workbench } from '../../src/internals/workbench.ts';
import { Dict } from '../../src/store/structures/dict.ts';

const press = (name: string, value?: number | string) => ({ press: name, value });
const CRON = press('cron');

async function watch(before: Move[], shown: Move[], zoom?: { bucket: number }) {
  const request = { lab: 'dictionary', entries: [before, shown], shown: 1, zoom };
  const { frames, latest, exchanges } = await runLab<DictionaryPicture, DictionaryStep>(request);
  return { frames, latest, exchange: exchanges[1]?.[0], steps: frames.flatMap(({ step }) => step ?? []) };
}

const sizesOf = ({ tables }: DictionaryPicture) => tables.map(({ size }) => size);
const namesOf = ({ tables }: DictionaryPicture) =>
  tables.flatMap(({ buckets }) => buckets.flatMap(({ chain }) => chain.map(({ name }) => name)));

test('a lookup masks the hash, and compares each key of that chain up to its own', async () => {
  const filled = [press('add', 16), CRON];
  const { commands, tables } = (await watch([], filled)).latest;
  const { steps, latest } = await watch(filled, [{ command: commands.find ?? [] }]);
  const bucket = (latest.sought?.hash ?? 0) & 15;
  const chain = tables[0]?.buckets[bucket]?.chain ?? [];
  expect(chain.length).toBeGreaterThan(1);
  expect(steps).toMatchObject([
    { kind: 'probe', table: 0, bucket },
    ...chain.map(({ name }, i) => ({ kind: 'compare', met: name, outcome: i < chain.length - 1 ? 'next' : 'match' })),
  ]);
});

test('a full table gets a second, a lookup moves one bucket, and the cron the rest', async () => {
  const full = [press('add', 16), CRON];
  const grown = await watch(full, ['SET k17 v']);
  expect(grown.steps).toContainEqual({ kind: 'resize', from: 16, to: 32, keyCount: 16 });
  expect(grown.steps.find(({ kind }) => kind === 'insert')).toMatchObject({ table: 1 });
  const looked = await watch([...full, 'SET k17 v'], ['GET k17']);
  expect(looked.steps.filter(({ kind }) => kind === 'move')).toMatchObject([{ mover: 'lookup' }]);
  const { steps, frames, latest } = await watch([...full, 'SET k17 v'], [CRON]);
  expect(steps.at(-1)).toEqual({ kind: 'swap', size: 32 });
  expect([sizesOf(latest), latest.rehashIndex]).toEqual([[32], -1]);
  for (const { picture } of frames) expect(new Set(namesOf(picture)).size).toBe(17);
});

test('it draws the dict of the key in hand, and the keyspace for a key that has none', async () => {
  const { latest } = await watch(['SET a 1'], ['SADD tags x y']);
  expect([latest.owner, namesOf(latest).sort()]).toEqual([{ name: 'tags', type: 'set', isDrawn: true }, ['x', 'y']]);
  expect(latest.commands.add).toEqual(['SADD', 'tags', 'm3']);
  const switched = (await watch(['SADD tags x y'], [press('draw', 'keyspace')])).latest;
  expect([switched.owner?.isDrawn, namesOf(switched)]).toEqual([false, ['tags']]);
  expect((await watch([], ['HSET h f v'])).latest.compact).toEqual({ name: 'h', encoding: 'listpack' });
  expect((await watch(['SADD tags x'], ['DEL tags'])).latest).toMatchObject({ owner: null, keyCount: 0 });
});

test('it opens on the key that it is given, with commands for that key', () => {
  const workbench = new Workbench();
  workbench.run(['HSET', 'a b', 'long', 'v'.repeat(65)]);
  const picture = new DictionaryLab({ workbench, key: 'a b' }).picture(undefined);
  expect([namesOf(picture), picture.commands.find]).toEqual([['long'], ['HGET', 'a b', 'long']]);
});

test('a bad command gets Redis’s error, and begins no scan', async () => {
  const { exchange, latest } = await watch(['SET a 1'], ['SCAN x']);
  expect([exchange?.lines, latest.scan]).toEqual([['(error) ERR invalid cursor'], null]);
});

test('thousands of buckets are summarised, and the zoom chooses those in detail', async () => {
  const { latest } = await watch([press('add', 5000)], [CRON], { bucket: 4100 });
  const [table] = latest.tables;
  expect([table?.size, table?.buckets[0]?.index, table?.buckets.length]).toEqual([8192, 4096, 16]);
  expect(table?.summary.reduce((sum, count) => sum + count)).toBe(5000);
  expect(JSON.stringify(latest).length).toBeLessThan(4000);
});

test('a scan’s tally is that of its replies, and it misses nothing across growth and shrinking', () => {
  const between = fc.oneof(
    fc.nat(150).map((count) => press('add', count)),
    fc.integer({ min: 3, max: 12 }).map((count) => press('keep', count)),
    fc.constant(CRON),
  );
  let runsWithRepeats = 0;
  const property = fc.property(
    fc.boolean(),
    fc.array(fc.array(between, { maxLength: 3 }), { maxLength: 8 }),
    (isSet, changes) => {
      const lab = new DictionaryLab({ workbench: new Workbench() });
      if (isSet) lab.act({ command: ['SADD', 's', 'm1'] });
      lab.act(press('add', 40));
      const given: string[] = [];
      let picture = lab.picture(undefined);
      for (let call = 0; !picture.scan?.isDone; call++) {
        given.push(...(lab.act({ command: picture.commands.scan }) as [string, string[]])[1]);
        for (const change of changes[call] ?? []) lab.act(change);
        picture = lab.picture(undefined);
      }
      const repeated = new Set(given.filter((key, i) => given.indexOf(key) < i));
      expect(given).toEqual(expect.arrayContaining(isSet ? ['m1', 'm2', 'm3'] : ['k1', 'k2', 'k3']));
      expect(picture.scan).toMatchObject({
        givenCount: new Set(given).size,
        repeatedCount: repeated.size,
        awaitedCount: 0,
      });
      if (repeated.size > 0) runsWithRepeats++;
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
  expect(runsWithRepeats).toBeGreaterThan(0);
});

test('a bucket drawn as covered holds no key that the scan still owes', async () => {
  const { frames } = await watch([press('add', 16), CRON], [press('scan', 3), 'SET k17 v', press('scan', 100)]);
  const covered = frames.flatMap(({ picture }) =>
    picture.tables.flatMap(({ buckets }) => buckets.filter(({ covered }) => covered === 'all')),
  );
  const entries = covered.flatMap(({ chain }) => chain).filter(({ name }) => name !== 'k17');
  expect(new Set(entries.map(({ timesGiven }) => timesGiven))).toEqual(new Set([1]));
  expect(frames.at(-1)?.picture.scan?.orders[0]?.slice(0, 4)).toEqual(expect.arrayContaining([0, 8]));
});

test('watching and drawing change no reply and no table', () => {
  const name = fc.nat(40).map((n) => `n${n}`);
  const names = fc.array(name, { minLength: 1, maxLength: 30 });
  const command = fc.oneof(
    fc.tuple(fc.constantFrom(['DEL'], ['MGET'], ['SADD', 's'], ['SREM', 's']), names).map((parts) => parts.flat()),
    names.map((keys) => ['MSET', ...keys.flatMap((key) => [key, 'v'])]),
    fc.constantFrom(['SCAN', '0'], ['SCAN', '6'], ['SSCAN', 's', '2'], ['RANDOMKEY'], ['SPOP', 's'], undefined),
  );
  const stateOf = ({ keyspace: { contents } }: Workbench) =>
    [contents.entries, dictOf(contents.entries.peek('s')?.value)].map(
      (dict) => dict && [dict.tableSizes, dict.layout.rehashIndex, [...dict.keys()]],
    );
  const property = fc.property(fc.array(command, { minLength: 10, maxLength: 30 }), (commands) => {
    const [watched, plain] = [new Workbench(), new Workbench()];
    const lab = new DictionaryLab({ workbench: watched });
    for (const argv of commands) {
      const reply = lab.act(argv ? { command: argv } : CRON, () => lab.picture(undefined));
      expect([reply, stateOf(watched)]).toEqual([argv ? plain.run(argv) : plain.cron(), stateOf(plain)]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('a dict that nobody watches has no field for an observer', () => {
  expect(Object.keys(new Dict())).not.toContain('observer');
});
