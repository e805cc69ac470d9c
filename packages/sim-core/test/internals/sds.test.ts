import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runLab } from '../../src/internals/run-lab.ts';
import { SdsLab, type SdsPicture, type SdsStep } from '../../src/internals/sds/lab.ts';
import { Workbench } from '../../src/internals/workbench.ts';

const MB = 2 ** 20;

const watch = (moves: string[], zoom?: number) =>
  runLab<SdsPicture, SdsStep>({ lab: 'sds', entries: moves.map((move) => [move]), shown: moves.length - 1, zoom });
const stringAfter = async (...moves: string[]) => (await watch(moves)).latest.string;
const fromLittleEndian = (bytes: number[]) => bytes.reduceRight((sum, byte) => sum * 256 + byte, 0);

test('an APPEND unpacks an embstr, grows it, and only then writes', async () => {
  const { frames } = await watch(['SET k hello', 'APPEND k !']);
  expect(
    frames.map(({ step, picture: { string } }) => [
      step?.kind,
      string?.sds?.headerBits,
      string?.sds?.length,
      string?.sds?.alloc,
    ]),
  ).toEqual([
    ['unpacked', 5, 5, 5],
    ['outgrown', 5, 5, 5],
    ['grown', 8, 5, 12],
    ['written', 8, 6, 12],
    [undefined, 8, 6, 12],
  ]);
  expect(frames[0]?.picture.string?.sds?.header).toEqual({ len: [], alloc: [], flags: 0b00101_000 });
});

test('an integer lies where the pointer would, and a small one is shared', async () => {
  expect(await stringAfter('SET k -2')).toMatchObject({
    sds: undefined,
    object: { kindByte: 0x10, refcount: 1, integer: { bytes: [254, 255, 255, 255, 255, 255, 255, 255] } },
  });
  expect((await stringAfter('SET k 9999'))?.object.refcountBytes).toEqual([255, 255, 255, 127]);
});

test('44 bytes fill one allocation of 64 exactly', async () => {
  expect(await stringAfter(`SET k ${'x'.repeat(44)}`)).toMatchObject({
    encoding: 'embstr',
    sds: { allocatedBytes: 64, slackBytes: 0 },
  });
});

test('SET keeps spare room of up to a tenth, and gives up more', async () => {
  expect((await stringAfter(`SET k ${'x'.repeat(100)}`))?.sds).toMatchObject({ alloc: 108, slackBytes: 0 });
  expect((await stringAfter(`SET k ${'x'.repeat(256)}`))?.sds).toMatchObject({ alloc: 256, slackBytes: 58 });
});

test('growth doubles below a megabyte, and adds one above it', async () => {
  const string = await stringAfter('SET k a', 'SETRANGE k 999 x', 'APPEND k y', `SETRANGE k ${3 * MB - 1} x`);
  expect(string?.history).toMatchObject({ lengthenings: 3, reallocations: 2 });
  expect(string?.history.sizes.map(({ growth }) => growth?.wanted)).toEqual([undefined, 2000, undefined, 4 * MB]);
});

test('a large string shows its ends and its change, or the window that is asked for', async () => {
  const moves = [`SETRANGE k ${MB} z`, 'SETRANGE k 5000 ab'];
  const startsAt = async (zoom?: number) =>
    (await watch(moves, zoom)).latest.string?.sds?.runs.map(({ start }) => start);
  expect(await startsAt()).toEqual([0, 5000, MB - 11]);
  expect(await startsAt(70)).toEqual([70]);
  expect(await startsAt(2 * MB)).toEqual([MB - 63]);
});

test('a refused command takes no step, and another type is named', async () => {
  const { frames, exchanges } = await watch(['SET k a', `SETRANGE k ${600 * MB} x`]);
  expect(exchanges[1]?.[0]?.isError).toBe(true);
  expect(frames).toMatchObject([{ step: null, picture: { string: { encoding: 'embstr' } } }]);
  expect((await watch(['RPUSH k a'])).latest).toMatchObject({ type: 'list', string: undefined });
});

test('after any writes the layout spells the plain string, and fills its allocation', () => {
  const unit = fc.constantFrom('\0', '\xff', 'a', '1', '-');
  const bytes = fc.oneof(fc.string({ unit, maxLength: 4 }), fc.string({ unit, maxLength: 150, size: 'max' }));
  const offset = fc.oneof(fc.nat(300), fc.nat(70_000));
  const write = fc.tuple(fc.constantFrom('SET', 'APPEND', 'APPEND', 'SETRANGE'), bytes, offset, fc.option(offset));
  const property = fc.property(fc.array(write, { maxLength: 25 }), (writes) => {
    const lab = new SdsLab({ workbench: new Workbench() });
    lab.act({ command: ['SET', 'k', ''] });
    let model = '';
    for (const [name, text, at, zoom] of writes) {
      lab.act({ command: name === 'SETRANGE' ? [name, 'k', `${at}`, text] : [name, 'k', text] });
      if (name !== 'SETRANGE') model = name === 'SET' ? text : model + text;
      else if (text) model = model.slice(0, at).padEnd(at, '\0') + text + model.slice(at + text.length);

      const { sds, object, encoding } = lab.picture(zoom ?? undefined).string ?? expect.fail('no string');
      if (!sds) {
        expect(String(new BigInt64Array(Uint8Array.from(object.integer?.bytes ?? []).buffer)[0])).toBe(model);
        continue;
      }
      const { len, alloc, flags } = sds.header;
      const [length, room] = flags & 7 ? [fromLittleEndian(len), fromLittleEndian(alloc)] : [flags >> 3, flags >> 3];
      expect(length).toBe(model.length);
      expect(room).toBeGreaterThanOrEqual(length);
      expect(sds.slackBytes).toBeGreaterThanOrEqual(0);
      const headerBytes = (encoding === 'embstr' ? 16 : 0) + len.length + alloc.length + 1;
      expect(headerBytes + room + 1 + sds.slackBytes).toBe(sds.allocatedBytes);
      expect(sds.firstZero ?? -1).toBe(model.indexOf('\0'));
      expect(sds.runs.flatMap((run) => run.bytes).length).toBeLessThanOrEqual(72);
      for (const run of sds.runs) {
        expect(String.fromCharCode(...run.bytes)).toBe(model.slice(run.start, run.start + run.bytes.length));
      }
    }
    expect(lab.act({ command: ['GET', 'k'] })).toBe(model);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
