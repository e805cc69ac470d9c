// docs/performance.md says what each measure means. This file is bundled as the command line is.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { loadLuaEngine, parseScenario, resolveScenario, type Scenario } from '@slotscope/sim-core';
import { playScenario } from '../../../apps/cli/src/play.ts';
import { Kernel } from '../../../packages/sim-core/src/kernel/kernel.ts';

interface Measure {
  name: string;
  figure: number;
  unit: string;
  target?: { atLeast: number };
  baseline?: string;
}

/** One run. `cpuMs` is the whole process's, with the threads that compile code and collect garbage. */
interface Timing {
  simulatedMs: number;
  wallMs: number;
  cpuMs: number;
  events: number;
}

const WARM_UP_RUNS = 3;
const TIMED_RUNS = 5;
const COLD_RUNS = 3;
const BARE_TIMERS = 6;

const fromBundle = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const pathOf = (name: string): string => fromBundle(`../${name}.yaml`);
const scenarioOf = (name: string, variant?: string): Scenario =>
  resolveScenario(parseScenario(readFileSync(pathOf(name), 'utf8')), { variant });
const whole = (amount: number): string => Math.round(amount).toLocaleString('en');
const perSecond = ({ events, wallMs }: Timing): number => (1000 * events) / wallMs;

function median<Run extends { wallMs: number }>(runs: Run[]): Run {
  return runs.sort((a, b) => a.wallMs - b.wallMs)[runs.length >> 1] as Run;
}

/** Each run has its own seed. */
async function timeWarm(run: (seed: number) => Promise<Pick<Timing, 'simulatedMs' | 'events'>>): Promise<Timing> {
  const timings: Timing[] = [];
  for (let seed = 1; seed <= WARM_UP_RUNS + TIMED_RUNS; seed++) {
    const [cpuBefore, startMs] = [process.cpuUsage(), performance.now()];
    const size = await run(seed);
    const { user, system } = process.cpuUsage(cpuBefore);
    timings.push({ wallMs: performance.now() - startMs, cpuMs: (user + system) / 1000, ...size });
  }
  return median(timings.slice(WARM_UP_RUNS));
}

async function timeScenario(name: string, variant?: string): Promise<Timing> {
  const [scenario, lua] = [scenarioOf(name, variant), await loadLuaEngine()];
  return timeWarm(async (seed) => {
    let events = 0;
    const result = await playScenario(name, { ...scenario, seed }, { lua, onEvent: () => events++ });
    const unmet = result.expectations.find(({ passed }) => !passed);
    if (unmet) throw new Error(`${name}, seed ${seed}: ${unmet.message}`);
    return { simulatedMs: result.simulatedMs, events };
  });
}

/** The kernel alone, with timers that do nothing but set themselves again. */
async function bareLoop(): Promise<Pick<Timing, 'simulatedMs' | 'events'>> {
  const kernel = new Kernel(1);
  let events = 0;
  for (let timer = 0; timer < BARE_TIMERS; timer++) {
    const tick = (): void => {
      events++;
      kernel.after(1 + timer / 10, tick);
    };
    tick();
  }
  kernel.advance(100_000);
  return { simulatedMs: kernel.nowMs, events };
}

function speed(name: string, { simulatedMs, wallMs, cpuMs }: Timing, atLeast?: number): Measure {
  const baseline = `${whole(simulatedMs / 1000)} s in ${whole(wallMs)} ms; ${whole(simulatedMs / cpuMs)}× by CPU time`;
  const target = atLeast === undefined ? undefined : { atLeast };
  return { name, figure: Math.round(simulatedMs / wallMs), unit: '×', target, baseline };
}

function coldSpeed(name: string, file: string): Measure {
  const args = [fromBundle('../../../../apps/cli/dist/main.js'), 'run', pathOf(file), '--json'];
  const run = (): Timing => JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
  const { simulatedMs, wallMs } = median(Array.from({ length: COLD_RUNS }, run));
  const baseline = `${whole(wallMs)} ms, as slotscope run --json gives it`;
  return { name, figure: Math.round(simulatedMs / wallMs), unit: '×', baseline };
}

function eventRate(name: string, timing: Timing, bare: Timing): Measure {
  const baseline = `a bare scheduler loop runs ${whole(perSecond(bare))} tasks a second`;
  return { name, figure: Math.round(perSecond(timing)), unit: 'a second', baseline };
}

async function costOf(nodes: number): Promise<Measure> {
  const { wallMs, events } = await timeScenario('idle', `${nodes}-nodes`);
  const baseline = `${whole(events)} events, ${((1000 * wallMs) / events).toFixed(1)} µs each`;
  return { name: `A minute of ${nodes} idle nodes`, figure: wallMs, unit: 'ms', baseline };
}

export async function measureSimulator(): Promise<Measure[]> {
  const [idle, locks] = [await timeScenario('idle'), await timeScenario('locks')];
  const bare = await timeWarm(bareLoop);
  return [
    speed('Idle', idle, 5000),
    speed('Locks through a failover', locks, 1000),
    coldSpeed('Idle, cold', 'idle'),
    coldSpeed('Locks through a failover, cold', 'locks'),
    speed('Locks, the minute of the failover alone', await timeScenario('locks', 'one-minute')),
    speed('Locks that collide every second', await timeScenario('locks', 'contended')),
    speed('Sentinel, idle', await timeScenario('sentinel')),
    eventRate('Events, idle', idle, bare),
    eventRate('Events, with locks', locks, bare),
    { name: 'A run that ends at its first lock', figure: (await timeScenario('start')).wallMs, unit: 'ms' },
    await costOf(6),
    await costOf(30),
    await costOf(100),
  ];
}
