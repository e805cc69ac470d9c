import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { groupFinds, tally } from './report.ts';
import type { Outcome } from './soak-seed.ts';

const USAGE = 'Usage: npm run soak -- [--seeds A..B] [--jobs N] [--out FOLDER]';
const PROGRESS_EVERY = 500;
const MOST_SEEDS_LISTED = 8;

function readArguments(): { first: number; last: number; jobs: number; out: string } {
  try {
    const { values } = parseArgs({
      options: {
        seeds: { type: 'string', default: '1..10000' },
        jobs: { type: 'string', default: `${availableParallelism()}` },
        out: { type: 'string', default: 'test-results/soak' },
      },
    });
    const [, from, to = from] = /^(\d{1,9})(?:\.\.(\d{1,9}))?$/.exec(values.seeds) ?? [];
    const [first, last, jobs] = [Number(from), Number(to), Number(values.jobs)];
    if (!(first <= last)) throw new Error('--seeds takes one seed, or a rising range such as 1..500.');
    if (!Number.isInteger(jobs) || jobs < 1) throw new Error('--jobs takes a whole number from 1 up.');
    return { first, last, jobs, out: values.out };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

const { first, last, jobs, out } = readArguments();
const total = last - first + 1;
const outcomes: Outcome[] = [];
let next = first;

async function work(): Promise<void> {
  const worker = new Worker(new URL('worker.js', import.meta.url), {
    resourceLimits: { maxYoungGenerationSizeMb: 192 },
  });
  while (next <= last) {
    worker.postMessage(next++);
    const [outcome] = (await once(worker, 'message')) as [Outcome];
    outcomes.push(outcome);
    const { find } = outcome;
    if (find) console.error(`Seed ${find.seed}, ${find.title}: ${find.message}`);
    if (outcomes.length % PROGRESS_EVERY === 0) console.error(`${outcomes.length} of ${total} seeds`);
  }
  await worker.terminate();
}

await Promise.all(Array.from({ length: Math.min(jobs, total) }, work));

console.table(tally(outcomes));
const groups = groupFinds(outcomes);
for (const finds of groups) {
  const [{ seed, property, message, faults, text }] = finds as [(typeof finds)[number]];
  const file = join(out, `${property}-${seed}.yaml`);
  mkdirSync(out, { recursive: true });
  writeFileSync(file, text);
  const seeds = finds.slice(0, MOST_SEEDS_LISTED).map((find) => find.seed);
  console.log(
    `${file}: ${message}\n  ${faults.join(', ') || 'no fault'}; ${finds.length} like it: ${seeds.join(', ')}`,
  );
}
const { user, system } = process.cpuUsage();
const cost = `${Math.round((user + system) / 1e6)} s of CPU`;
console.log(`Seeds ${first}..${last} in ${cost}. Finds: ${groups.flat().length}, in ${groups.length} groups.`);
if (groups.length > 0) process.exitCode = 1;
