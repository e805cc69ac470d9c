import { History } from '@slotscope/sim-core/view';
import { describe, expect, test } from 'vitest';
import { bundled, play } from '../../../packages/sim-core/test/scenario/play.ts';
import { readPlaces } from '../src/figures/backlog/read-places.ts';
import { readStorage } from '../src/figures/disks/read-disks.ts';
import { readSync } from '../src/figures/full-sync/read-sync.ts';
import { readHistories } from '../src/figures/histories/read-histories.ts';
import { firstLock, readCopies, readWaits } from '../src/figures/lock-copies/read-copies.ts';
import { readGrants } from '../src/figures/redlock/read-grants.ts';

/** Plays a lesson's scenario, and returns what a figure is given at any moment of it. */
async function lessonRun(lesson, variant = undefined) {
  const { events: all } = await play(bundled(`lessons/${lesson}/scenario`), { variant });
  const history = new History(all);
  return (moment) => {
    const timeMs = typeof moment === 'number' ? moment : all.find(({ type }) => type === moment).at;
    return { world: history.worldAt(timeMs), events: all.filter(({ at }) => at <= timeMs) };
  };
}

describe('full-sync', () => {
  test('the buffer starts empty, holds four seconds of writes at the load, and then drains', async () => {
    const at = await lessonRun('07-full-sync');
    const syncAt = (moment) => readSync(at(moment).events, 'M', 'R1');
    expect(syncAt(1500)).toEqual({ attempt: 0, phase: 'asking' });
    expect(syncAt('sync.full')).toMatchObject({
      phase: 'snapshot',
      snapshot: { crossingMs: 4000 },
      buffer: { usedBytes: 0, limitBytes: 256 * 1024 },
    });
    expect(syncAt('replication.link').phase).toBe('loaded');
    expect(syncAt('replication.link').buffer.usedBytes).toBeGreaterThan(16 * 8000);
    expect(syncAt(15_000)).toMatchObject({ attempt: 1, phase: 'streaming', buffer: { usedBytes: 0 } });
  });

  test('an overflow shows the size that passed the limit', async () => {
    const { events } = (await lessonRun('07-full-sync', 'overflow'))('replica.dropped');
    const { dropped, buffer } = readSync(events, 'M', 'R1');
    expect([dropped, buffer.limitBytes]).toEqual(['output-buffer', 96 * 1024]);
    expect(buffer.usedBytes).toBeGreaterThanOrEqual(buffer.limitBytes);
  });
});

describe('backlog', () => {
  test('a replica lacks just what a partial resync sends it', async () => {
    const { world, events } = (await lessonRun('08-backlog'))('sync.partial');
    const { bytes } = events.find(({ type }) => type === 'sync.partial');
    expect(readPlaces(world, world.nodes.get('M'))[1]).toMatchObject({ missingBytes: bytes, overwrittenBytes: 0 });
  });

  test('only the replica that needs a snapshot has bytes overwritten', async () => {
    const { world } = (await lessonRun('08-backlog', 'smaller-ring'))('sync.full');
    const lapped = readPlaces(world, world.nodes.get('M')).filter(({ overwrittenBytes }) => overwrittenBytes > 0);
    expect(lapped).toMatchObject([{ name: 'R2' }]);
  });
});

test('histories: a promotion branches the line, and the old master writes past the branch', async () => {
  const { events } = (await lessonRun('09-replid2', 'wrote-on'))('link.healed');
  const { lines, positions } = readHistories(events, ['M', 'R1', 'R2']);
  const [old, branch] = lines;
  expect(lines).toMatchObject([
    { parent: undefined, fromOffset: 0, toOffset: 190 },
    { parent: old.replid, fromOffset: 153, toOffset: 280 },
  ]);
  expect(positions.get('M')).toEqual({ replid: old.replid, offset: 190 });
  expect(positions.get('R2')).toEqual({ replid: branch.replid, replid2: old.replid, offset: 280 });
});

describe('disks', () => {
  test('a crash empties memory, and leaves an AOF whose last write is not on the disk', async () => {
    const at = await lessonRun('10-memory-and-disk', 'aof');
    const { memory, aof } = readStorage(at('node.crashed').events, 'M');
    expect([memory.size, aof.written.size, aof.synced.size]).toEqual([0, 4, 3]);
    expect(readStorage(at('disk.loaded').events, 'M').aof.written.size).toBe(3);
  });

  test("a full sync replaces a replica's snapshot", async () => {
    const at = await lessonRun('10-memory-and-disk');
    expect([7000, 17_000].map((timeMs) => readStorage(at(timeMs).events, 'R1').rdb.size)).toEqual([3, 0]);
  });
});

test('lock-copies: WAIT counts the replica with a copy, and after the failover the copies differ', async () => {
  const at = await lessonRun('27-lock-lost', 'lagging-replica');
  const holdersIn = ({ world, events }) =>
    [...readCopies(world, events, firstLock(events))].map(([node, { app }]) => `${node} ${app}`);
  expect(holdersIn(at('hold.began'))).toEqual(['M app1', 'R2 app1']);
  expect([...readWaits(at('hold.began').events, 'lock:stock')]).toEqual([['app1', { count: 1 }]]);
  expect(holdersIn(at(9000))).toEqual(['R1 app2', 'R2 app1']);
});

test('redlock: after a clock jump both apps count the same node, which has the key of only one', async () => {
  const { world, events } = (await lessonRun('29-redlock', 'clock-jump'))(7100);
  expect(['app1', 'app2'].map((app) => readGrants(world, app, 'lock:stock').toSorted())).toEqual([
    ['N1', 'N2', 'N3'],
    ['N3', 'N4', 'N5'],
  ]);
  expect(readCopies(world, events, 'lock:stock').get('N3').app).toBe('app2');
});
