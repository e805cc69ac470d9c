import { parseArgs } from 'node:util';
import { type Comparison, compare } from './compare.ts';
import type { Experiment } from './experiment.ts';
import timings from './recordings/timings.json' with { type: 'json' };

const DEFAULT_SEEDS = 200;
const USAGE = 'Usage: npm run fidelity -- [--seeds N] [NAME...], where NAME is part of the name of a scenario';

const recordings: Record<string, { metrics: Record<string, { samples: number[] }> }> = timings.scenarios;
const experiments = Object.values(
  import.meta.glob<Experiment[]>('./experiments/*.ts', { eager: true, import: 'EXPERIMENTS' }),
).flat();

function readArguments(): { seeds: number; scenarios: string[] } {
  try {
    const { values, positionals } = parseArgs({ options: { seeds: { type: 'string' } }, allowPositionals: true });
    const seeds = Number(values.seeds ?? DEFAULT_SEEDS);
    if (!Number.isInteger(seeds) || seeds < 1) throw new Error('--seeds takes a whole number from 1 up.');
    const scenarios = Object.keys(recordings).filter(
      (name) => positionals.length === 0 || positionals.some((part) => name.includes(part)),
    );
    if (scenarios.length === 0) throw new Error(`No such scenario. There are: ${Object.keys(recordings).join(', ')}.`);
    return { seeds, scenarios };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

function figure(value: number): string {
  if (Number.isNaN(value)) return 'none';
  return String(value < 100 ? Math.round(value * 100) / 100 : Math.round(value));
}

const printRow = (...cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);

const { seeds, scenarios } = readArguments();
const verdicts: Comparison['verdict'][] = [];
printRow('Scenario', 'Metric', `Redis ${timings.redis_version}`, 'Simulated', 'Accepted', 'Verdict');
printRow('---', '---', '--:', '--:', '--:', '---');
for (const scenario of scenarios) {
  const experiment = experiments.find(({ name }) => name === scenario);
  const trials = Array.from({ length: seeds }, (_, index) => experiment?.measure(index + 1));
  for (const [metric, { samples }] of Object.entries(recordings[scenario]?.metrics ?? {})) {
    const values = trials.map((trial) => trial?.[metric] ?? Number.NaN);
    const { recorded, simulated, accepted, verdict } = compare(scenario, metric, samples, values);
    const absent = values.filter(Number.isNaN).length;
    const measured = absent > 0 && absent < seeds ? `${figure(simulated)} (never in ${absent})` : figure(simulated);
    printRow(scenario, metric, figure(recorded), measured, accepted?.map(figure).join(' to ') ?? '', verdict);
    verdicts.push(verdict);
  }
}
const count = (wanted: Comparison['verdict']): number => verdicts.filter((verdict) => verdict === wanted).length;
console.log(
  `\nMedians of ${seeds} seeds: ${count('ok')} ok, ${count('MISS')} missed, ${count('reported')} only reported.`,
);
if (count('MISS') > 0) process.exitCode = 1;
