import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bottomOf, contains, headOf, overlapArea } from '../src/stage/geometry.ts';
import { layOut } from '../src/stage/layout.ts';
import { curveBetween } from '../src/stage/place-labels.ts';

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
