import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { groupFinds, tally } from './report.ts';
import type { Find, Outcome } from './soak-seed.ts';

const USAGE = 'Usage: npm run soak -- [--seeds A..B] [--jobs N] [--out FOLDER]';
const PROGRESS_EVERY = 100;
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

const fileOf = ({ property, seed }: Find): string => join(out, `${property}-${seed}.yaml`);

/** At once, so that Ctrl-C loses no find. */
function keep(find: Find): void {
  mkdirSync(out, { recursive: true });
  writeFileSync(fileOf(find), find.text);
  console.error(`${fileOf(find)}, ${find.title}: ${find.message}`);
}

async function work(): Promise<void> {
  const worker = new Worker(new URL('worker.js', import.meta.url), {
    resourceLimits: { maxYoungGenerationSizeMb: 192 },
  });
  while (next <= last) {
    worker.postMessage(next++);
    const [outcome] = (await once(worker, 'message')) as [Outcome];
    outcomes.push(outcome);
    const { find } = outcome;
    if (find) keep(find);
    if (outcomes.length % PROGRESS_EVERY === 0) console.error(`${outcomes.length} of ${total} seeds`);
  }
  await worker.terminate();
}

await Promise.all(Array.from({ length: Math.min(jobs, total) }, work));

console.table(tally(outcomes));
const groups = groupFinds(outcomes);
for (const finds of groups) {
  const [smallest] = finds as [Find];
  const { message, faults } = smallest;
  const seeds = finds.slice(0, MOST_SEEDS_LISTED).map((find) => find.seed);
  console.log(
    `${fileOf(smallest)}: ${message}\n  ${faults.join(', ') || 'no fault'}; ${finds.length} like it: ${seeds.join(', ')}`,
  );
}
const { user, system } = process.cpuUsage();
const cost = `${Math.round((user + system) / 1e6)} s of CPU`;
console.log(`Seeds ${first}..${last} in ${cost}. Finds: ${groups.flat().length}, in ${groups.length} groups.`);
if (groups.length > 0) process.exitCode = 1;
