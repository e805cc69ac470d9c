// docs/performance.md says what each measure means.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SCALED } from './scaled-scenarios.mjs';

/** @typedef {{ cpuMs: number, peakMb: number }} Cost */

const CLI = fileURLToPath(new URL('../../apps/cli/dist/main.js', import.meta.url));
const REPORT_USAGE = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;
const NOTHING = 'topology: { kind: standalone }\nduration: 1ms';
const FACTOR = 10;
const RUNS = 3;
/** How far past the job's own growth a cost may go, for the noise of compiling and collecting garbage. */
const SLACK = 1.5;

/**
 * The cheapest of a few runs of `slotscope run`, each in a new process.
 * @param {string} path
 * @param {string} text
 * @returns {Cost}
 */
function costOf(path, text) {
  writeFileSync(path, text);
  const usages = Array.from({ length: RUNS }, () => {
    const args = ['--import', REPORT_USAGE, CLI, 'run', path];
    const { status, stderr } = spawnSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe'] });
    if (status !== 0) throw new Error(`slotscope run ended with ${status}:\n${stderr}`);
    return JSON.parse(`${stderr}`);
  });
  return {
    cpuMs: Math.min(...usages.map(({ userCPUTime, systemCPUTime }) => userCPUTime + systemCPUTime)) / 1000,
    peakMb: Math.min(...usages.map(({ maxRSS }) => maxRSS)) / 1000,
  };
}

/** @returns {import('../../scripts/bench.mjs').Measure[]} */
export function measureScale() {
  const folder = mkdtempSync(join(tmpdir(), 'slotscope-scale-'));
  const path = join(folder, 'scenario.yaml');
  try {
    const start = costOf(path, NOTHING);
    return SCALED.flatMap(({ what, usual, power = 1, write }) => {
      const [small, large] = [costOf(path, write(usual)), costOf(path, write(usual * FACTOR))];
      /** @type {(name: string, key: keyof Cost, unit: string) => import('../../scripts/bench.mjs').Measure} */
      const growth = (name, key, unit) => ({
        name: `${usual} to ${usual * FACTOR} ${what}: ${name}`,
        figure: (large[key] - start[key]) / (small[key] - start[key]),
        unit: '×',
        target: { atMost: SLACK * FACTOR ** power },
        baseline: `${Math.round(small[key])} to ${Math.round(large[key])} ${unit}; an empty run takes ${Math.round(start[key])}`,
      });
      return [growth('CPU time', 'cpuMs', 'ms'), growth('peak memory', 'peakMb', 'MB')];
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
