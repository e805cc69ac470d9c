import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { keySlot } from 'redisson-ts';
import { expect, onTestFinished, test } from 'vitest';
import { type ClusterNode, SlotMigration, startCluster } from './support/redis-cluster.ts';
import { until } from './support/until.ts';

const WORKER = fileURLToPath(new URL('support/counting-worker.mjs', import.meta.url));
const WORKER_COUNT = 8;
const INCREMENTS_PER_STAGE = 12;
const NAMES = { lockName: 'lock:stock', counterName: 'stock' };

function startWorker(cluster: string[]) {
  const child = spawn(process.execPath, [WORKER, JSON.stringify({ cluster, ...NAMES })], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const closed = once(child, 'close');
  const written: number[] = [];
  const routes = new Set<string>();
  createInterface(child.stdout).on('line', (line) => {
    const { wrote, route } = JSON.parse(line);
    if (route) routes.add(route);
    else written.push(wrote);
  });
  const stop = async (): Promise<number> => {
    child.stdin.end();
    return (await closed)[0];
  };
  return { written, routes, stop };
}

async function ownerSeenBy({ admin }: ClusterNode, slot: number): Promise<unknown> {
  return (await admin.cluster('SLOTS')).find(([first, last]) => first <= slot && slot <= last)?.[2]?.[2];
}

test('eight processes count exactly under the lock, while its slot and the counter’s go round the masters', async () => {
  const { masters, urls, stop } = await startCluster();
  onTestFinished(stop);
  const ownerOf = async (slot: number): Promise<ClusterNode> => {
    const id = await ownerSeenBy(masters[0], slot);
    return masters.find((master) => master.id === id) as ClusterNode;
  };
  const workers = Array.from({ length: WORKER_COUNT }, () => startWorker(urls));
  const written = (): number[] => workers.flatMap((worker) => worker.written);
  const countingGoesOn = (): Promise<void> => {
    const goal = written().length + INCREMENTS_PER_STAGE;
    return until('the count rises', () => written().length >= goal);
  };
  await until('every process has counted', () => workers.every((worker) => worker.written.length > 0), 60_000);

  const slots = Object.values(NAMES).map(keySlot);
  for (const slot of masters.flatMap(() => slots)) {
    const source = await ownerOf(slot);
    const target = masters[(masters.indexOf(source) + 1) % masters.length] as ClusterNode;
    const migration = new SlotMigration(slot, source, target);
    for (const stage of ['begin', 'moveKeys', 'finish'] as const) {
      await migration[stage]();
      await countingGoesOn();
    }
    await until('the masters agree', async () =>
      (await Promise.all(masters.map((master) => ownerSeenBy(master, slot)))).every((id) => id === target.id),
    );
  }

  expect(await Promise.all(workers.map((worker) => worker.stop()))).toEqual(workers.map(() => 0));
  const total = written().length;
  expect(written().sort((a, b) => a - b)).toEqual(Array.from({ length: total }, (_, index) => index + 1));
  const { admin } = await ownerOf(keySlot(NAMES.counterName));
  expect(await admin.get(NAMES.counterName)).toBe(String(total));
  expect(workers.flatMap(({ routes }) => [...routes])).toEqual(expect.arrayContaining(['ask', 'moved']));
});
