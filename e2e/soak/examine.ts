import { setImmediate } from 'node:timers/promises';
import { loadLuaEngine, runScenario, type Scenario, type TraceEvent } from '../../packages/sim-core/src/index.ts';
import { settleMsOf } from '../../packages/sim-core/src/scenario/run/settle-time.ts';
import { Ending } from './ending.ts';
import { JUDGES, type Observation, type Property, type Verdict } from './properties.ts';
import { AUDIT } from './setups.ts';
import { Spies } from './spies.ts';

export type Verdicts = Partial<Record<Property, Verdict>>;

interface Options {
  /** Gets the events of the first run. */
  onEvent?(event: TraceEvent): void;
  isRepeated?: boolean;
  /** Judges sooner after the faults than the nodes can be held to, so that only a pass means anything. */
  isHasty?: boolean;
}

/** Time for a failover that was under way, and for the clients to follow it. */
const RECOVERY_MS = 20_000;
const HASTY_SETTLE_MS = 3000;

export const runOptions = { lua: await loadLuaEngine(), drain: (): Promise<void> => setImmediate() };

/** Runs a scenario twice and judges every property. Calls cannot overlap. */
export async function examine(
  scenario: Scenario,
  { onEvent, isRepeated = true, isHasty }: Options = {},
): Promise<Verdicts> {
  const rejections: unknown[] = [];
  const onRejection = (reason: unknown): number => rejections.push(reason);
  process.on('unhandledRejection', onRejection);
  try {
    const first = await observe(scenario, { onEvent, isHasty });
    const run = { ...first, repeatHash: isRepeated ? (await runScenario(scenario, runOptions)).hash : undefined };
    await setImmediate();
    const verdicts = Object.fromEntries(Object.entries(JUDGES).map(([name, judge]) => [name, judge(run)]));
    const isClean = rejections.length === 0 || `unhandled rejection: ${rejections[0]}`;
    return { 'never-throws': isClean, ...verdicts };
  } catch (error) {
    return { 'never-throws': String(error) };
  } finally {
    process.off('unhandledRejection', onRejection);
  }
}

async function observe(
  scenario: Scenario,
  { onEvent: forward, isHasty }: Options,
): Promise<Omit<Observation, 'repeatHash'>> {
  const ending = new Ending(scenario, isHasty ? HASTY_SETTLE_MS : settleMsOf(scenario));
  const spies = new Spies();
  let spareTimers: number | undefined;
  let unfinished: string[] = [];
  const onEvent = (event: TraceEvent): void => {
    forward?.(event);
    ending.read(event);
    if (event.type !== 'step.fired' || event.step !== AUDIT) return;
    spareTimers = Math.min(spareTimers ?? Infinity, spies.spareTimers);
    unfinished = spies.unfinished;
  };
  try {
    const result = await runScenario(scenario, { ...runOptions, onEvent });
    return { scenario, result, ending, recoveryMs: isHasty ? 0 : RECOVERY_MS, unfinished, spareTimers };
  } finally {
    spies.stop();
  }
}
