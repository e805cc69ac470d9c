import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EncodingsLab } from '../../src/internals/encodings/lab.ts';
import type { EncodingsPicture, EncodingsStep, EncodingsZoom } from '../../src/internals/encodings/picture.ts';
import { runLab } from '../../src/internals/run-lab.ts';
import { Workbench } from '../../src/internals/workbench.ts';
import { Listpack } from '../../src/store/structures/listpack.ts';

/** Watches the last command. */
async function watch(commands: string[], zoom?: EncodingsZoom) {
  const entries = [commands.slice(0, -1), commands.slice(-1)];
  const { frames, latest } = await runLab<EncodingsPicture, EncodingsStep>({
    lab: 'encodings',
    entries,
    shown: 1,
    zoom,
  });
  const steps = frames.flatMap(({ step }) => step ?? []);
  return { steps, kinds: steps.map(({ kind }) => kind), latest };
}

const numbered = (count: number, write: (n: number) => unknown) =>
  Array.from({ length: count }, (_, n) => write(n)).join(' ');

test('the bytes in the picture are those of DUMP', () => {
  const workbench = new Workbench();
  const lab = new EncodingsLab({ workbench });
  lab.act({ command: ['HSET', 'h', 'name', 'Ada', '7', '-300', '70000', ''] });
  const { view } = lab.picture(undefined);
  if (view?.kind !== 'listpack') throw new Error('not a listpack');
  const entries = view.listpack.entries.map(({ encoding, data, link }) => encoding + data + link.bytes);
  expect(String(workbench.run(['DUMP', 'h'])).slice(2, -10)).toBe(`${view.listpack.header}${entries.join('')}\xff`);
});

test('a long value cascades through the ziplist, and is one splice in the listpack', async () => {
  const wide = [...'abcd'].map((letter) => letter.repeat(248)).join(' ');
  const { steps, kinds } = await watch([
    'CONFIG SET hash-max-listpack-value 300',
    `HSET h f x ${wide}`,
    `HSET h f ${'y'.repeat(260)}`,
  ]);
  expect(steps.filter((step) => 'change' in step && step.change === 'grows')).toMatchObject(
    [2, 3, 4, 5].map((index) => ({ index, bytes: 255 })),
  );
  expect(kinds.filter((kind) => !kind.startsWith('zip'))).toEqual(['scan', 'splice']);
});

test('an intset halves its range, and widens without a search', async () => {
  const fill = `SADD s ${numbered(100, (n) => n)}`;
  expect((await watch([fill, 'SISMEMBER s 61'])).steps).toMatchObject([49, 74, 61].map((index) => ({ index })));
  const { kinds, latest } = await watch([fill, 'SADD s -40000']);
  expect(kinds).toEqual(['too-wide', 'upgrade', 'add']);
  expect(latest.view).toMatchObject({ widthBytes: 4, byteLength: 8 + 4 * 101 });
});

test('a full node splits, and a part merges with its neighbour', async () => {
  const { kinds, latest } = await watch([
    'CONFIG SET list-max-listpack-size 4',
    'RPUSH l a b c d e',
    'LINSERT l AFTER b x',
  ]);
  expect(kinds).toEqual(['node-split', 'node-merge', 'list-insert']);
  expect(latest.view).toMatchObject({ nodes: [{ texts: [...'ab'] }, { texts: [...'xcde'] }] });
});

test.each([
  [`HSET k ${numbered(512, (n) => `f${n} v`)}`, 'HSET k new v', 'HDEL k new', 'entries'],
  [`HSET k f ${'x'.repeat(64)}`, `HSET k new ${'x'.repeat(65)}`, 'HDEL k new', 'longest'],
  [`ZADD k ${numbered(128, (n) => `${n} m${n}`)}`, 'ZADD k 1 new', 'ZREM k new', 'entries'],
  [`ZADD k 1 ${'x'.repeat(64)}`, `ZADD k 1 ${'x'.repeat(65)}`, 'ZPOPMAX k', 'longest'],
  [`SADD k ${numbered(512, (n) => n)}`, 'SADD k -1', 'SREM k -1', 'entries'],
  ['SADD k 1', 'SADD k new', 'SREM k new', 'non-integers'],
])('a key at its limit converts for good (%#)', async (fill, exceed, undo, reason) => {
  const full = (await watch([fill])).latest.gauges.find(({ measure }) => measure === reason);
  expect(full?.value).toBe(full?.limit ?? -1);
  expect((await watch([fill, exceed])).steps.at(-1)).toMatchObject({ kind: 'convert', reason });
  const { latest } = await watch([fill, exceed, undo]);
  expect(latest.view).toMatchObject({ kind: 'converted', conversion: { reason } });
  expect(latest.gauges.filter(({ value, limit }) => value > limit)).toEqual([]);
});

test('the gauges follow the config', async () => {
  const { latest } = await watch(['ZADD z 1 abc', 'CONFIG SET zset-max-ziplist-entries 3']);
  expect(latest.gauges).toMatchObject([
    { value: 1, limit: 3 },
    { value: 3, limit: 64 },
  ]);
});

test('a long list has a small picture, of which any part can be chosen', async () => {
  const { latest } = await watch([`RPUSH l ${numbered(20_000, (n) => `job${n}`)}`], { index: 12_340 });
  expect(JSON.stringify(latest).length).toBeLessThan(5000);
  expect(JSON.stringify(latest).match(/"text":"job12340"/g)).toHaveLength(2);
});

test("any part of a long item's data can be opened", async () => {
  const { latest } = await watch([`RPUSH l ${'a'.repeat(640)}${'b'.repeat(1000)}`], { index: 0, byte: 700 });
  const entries = [{ dataOffset: 640, data: 'b'.repeat(320), dataBytes: 1640 }];
  expect(latest.view).toMatchObject({ open: { listpack: { entries } } });
});

test('a list made within a transaction looks the same, watched or not', async () => {
  const commands = ['CONFIG SET list-max-listpack-size 1', 'MULTI', 'RPUSH l a', 'RPUSH l b c', 'EXEC'];
  expect((await watch(commands)).latest.view).toEqual((await watch([...commands, 'PING'])).latest.view);
});

test('watching changes nothing, and each model holds what its structure does', () => {
  const word = fc.constantFrom('a', 'b', '1', '-2', '70000', 'w'.repeat(248), 'v'.repeat(260));
  const shapes = fc.constantFrom(
    ...['HSET h $ $', 'HDEL h $', 'HINCRBY h $ 9', 'ZADD z # $', 'ZREM z $', 'ZPOPMIN z', 'SADD s # 70000', 'SREM s #'],
    ...[
      'RPUSH l $ $',
      'LPUSH l $',
      'LINSERT l BEFORE $ $',
      'LINSERT l AFTER $ $',
      'LSET l # $',
      'LREM l # $',
      'RPOP l',
    ],
    ...['LTRIM l 1 #', 'LMOVE l l LEFT RIGHT', 'RPOPLPUSH l m', 'RPOPLPUSH m l', 'COPY h z REPLACE', 'MULTI', 'EXEC'],
  );
  const command = fc
    .tuple(shapes, word, word, fc.integer({ min: -2, max: 3 }))
    .map(([shape, one, other, n]) => shape.replace('$', one).replace('$', other).replace('#', `${n}`).split(' '));
  const config = 'CONFIG SET list-max-listpack-size 3 hash-max-listpack-value 300 zset-max-listpack-value 250';
  const texts = (entries: { text: string }[]) => entries.map(({ text }) => text);
  fc.assert(
    fc.property(fc.array(command, { maxLength: 50, size: 'max' }), (commands) => {
      const bare = new Workbench();
      const watched = new EncodingsLab({ workbench: new Workbench() });
      const unwatched = new EncodingsLab({ workbench: new Workbench() });
      for (const argv of [config.split(' '), ...commands]) {
        const reply = bare.run(argv);
        expect(watched.act({ command: argv }, () => watched.picture(undefined))).toEqual(reply);
        unwatched.act({ command: argv });
        expect(watched.picture(undefined)).toEqual(unwatched.picture(undefined));
        const { view, inHand } = watched.picture({ index: 0 });
        const value = bare.valueOf(inHand?.key ?? '');
        if (view?.kind === 'listpack') expect(texts(view.ziplist.entries)).toEqual(texts(view.listpack.entries));
        if (view?.kind === 'quicklist' && value?.type === 'list') {
          expect(view.linked.length).toBe(value.size);
          expect(view.linked.links.map(({ text }) => text[0])).toEqual(value.items.slice(0, 10).map((item) => item[0]));
        }
      }
    }),
    { seed: 9, numRuns: 30 },
  );
  expect(Listpack.observer).toBeUndefined();
});
