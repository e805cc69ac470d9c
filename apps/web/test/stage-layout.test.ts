import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitBy } from '../src/gestures/split.ts';
import { bottomOf, contains, headOf, overlapArea } from '../src/stage/geometry.ts';
import { layOut } from '../src/stage/layout.ts';
import { curveBetween } from '../src/stage/place-labels.ts';
import { thinBars, ticksOf } from '../src/timeline/thin.ts';

const names = (stem, count) => Array.from({ length: count }, (_, index) => `${stem}${index}`);

const side = fc
  .record({ apps: fc.nat(12), sentinels: fc.nat(5), shards: fc.array(fc.nat(4), { minLength: 1, maxLength: 12 }) })
  .map(({ apps, sentinels, shards }) => (id) => ({
    apps: names(`${id}app`, apps),
    sentinels: names(`${id}S`, sentinels),
    columns: shards.map((replicas, shard) => ({ master: `${id}M${shard}`, below: names(`${id}R${shard}-`, replicas) })),
  }));

test('any hosts on any stage lie inside the drawing, on their own side, and clear of one another', () => {
  const size = fc.record({ width: fc.integer({ min: 320, max: 1400 }), height: fc.integer({ min: 280, max: 900 }) });
  fc.assert(
    fc.property(fc.array(side, { minLength: 1, maxLength: 8 }), fc.boolean(), size, (makers, hasSlots, size) => {
      const layout = layOut({ sides: makers.map((make, id) => make(id)), hasSlots }, size);
      const hosts = [...layout.hosts];
      const misplaced = hosts.filter(
        ([name, box], index) =>
          box.width < 4.5 * layout.fontSize ||
          box.x < 0 ||
          box.x + box.width > layout.width ||
          bottomOf(box) > layout.height ||
          layout.sideOf.get(name) !== Number(name[0]) ||
          hosts.slice(index + 1).some(([, other]) => overlapArea(box, other, 0) > 0),
      );
      expect(misplaced).toEqual([]);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test.each([390, 840])("on a stage of %i px, an app's path to a replica goes round the master", (width) => {
  const sides = [{ apps: ['app1', 'app2'], sentinels: [], columns: [{ master: 'M', below: ['R1', 'R2'] }] }];
  const layout = layOut({ sides, hasSlots: false }, { width, height: 500 });
  const curve = curveBetween({ from: 'app1', to: 'R2' }, layout, 0);
  const points = Array.from({ length: 100 }, (_, step) => headOf(curve, step / 100)[3]);
  expect(points.filter((point) => contains(layout.hosts.get('M'), point, 0))).toEqual([]);
});

const ROW = new Map(names('N', 5).map((name, index) => [name, { x: index * 100, y: 100, width: 80, height: 40 }]));
const stroke = (...points) => points.map(([x, y]) => ({ x, y }));

test.each([
  ['a line down', stroke([190, 0], [190, 80]), ['N0', 'N1']],
  ['a line up', stroke([290, 300], [290, 0]), ['N3', 'N4']],
  ['a loop left open', stroke([195, 80], [290, 80], [290, 160], [190, 160], [190, 100]), ['N2']],
  ['a line past everyone', stroke([0, 10], [400, 10]), []],
  ['a slip of the hand', stroke([190, 0], [190, 20]), []],
])('%s cuts off the hosts on its smaller side, if any', (_, points, hosts) => {
  expect(splitBy(points, ROW)).toEqual(hosts);
});

test("an hour of one-second holds is no more bars than the timeline's pixels can show", () => {
  const holds = Array.from({ length: 3600 }, (_, second) => ({
    kind: 'hold',
    fromMs: second * 1000,
    toMs: second * 1000 + 500,
  }));
  const bars = thinBars(holds, (ms) => ms / 3600);
  expect(bars.length).toBeLessThanOrEqual(250);
  expect([bars[0].fromMs, bars.at(-1).toMs]).toEqual([0, 3_599_500]);
});

test('ticks count minutes over a long stretch, and seconds over a short one', () => {
  expect(ticksOf(0, 3_600_000, 3).map(({ text }) => text)).toEqual(['0 min', '20 min', '40 min', '60 min']);
  expect(ticksOf(600_000, 600_200, 2).map(({ text }) => text)).toEqual(['600 s', '600.1 s', '600.2 s']);
});
