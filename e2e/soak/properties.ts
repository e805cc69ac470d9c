import { tokenKeyOf } from '../../packages/sim-core/src/events/lock-kinds.ts';
import type { RunResult, Scenario } from '../../packages/sim-core/src/index.ts';
import type { Ending, Write } from './ending.ts';
import { LATE } from './setups.ts';

/** All that is known of a run that reached its end. */
export interface Observation {
  scenario: Scenario;
  result: RunResult;
  ending: Ending;
  /** How long before the late task the faults must be over. */
  recoveryMs: number;
  repeatHash: string | undefined;
  unfinished: string[];
  /** The fewest that any audit counted, as one may fall in the midst of a scan. */
  spareTimers: number | undefined;
}

/** What is wrong, `true` if nothing is, or undefined if the run gives no ground to judge. */
export type Verdict = string | true | undefined;

/** `never-throws` comes first, and is judged apart: a run that throws has no observation. */
export const JUDGES = {
  repeats: ({ result, repeatHash }) => repeatHash && (result.hash === repeatHash || 'a second run gave another hash'),
  converges: ({ ending: { disagreements } }) => disagreements && (disagreements[0]?.message ?? true),
  'waiters-wake': ({ ending, result }) =>
    ending.hasWaiter ? (result.violations.find(({ check }) => check === 'progress')?.message ?? true) : undefined,
  'tasks-end': whenRecovered(({ unfinished: [step] }) => step === undefined || `a task of ${step} never ended`),
  'late-task-enters': whenRecovered((run) => {
    if (run.ending.hasLateEntered) return true;
    return isLostByDesign(run) ? undefined : 'the late task did not get the lock';
  }),
  'no-lock-left': whenRecovered((run) => (run.unfinished.length > 0 ? undefined : leftoverOf(run))),
  'no-timer-left': whenRecovered(({ unfinished, spareTimers }) => {
    if (unfinished.length > 0 || spareTimers === undefined) return undefined;
    return spareTimers === 0 || `idle clients still have ${spareTimers} timers`;
  }),
} satisfies Record<string, (run: Observation) => Verdict>;

export type Property = 'never-throws' | keyof typeof JUDGES;
export const PROPERTIES = ['never-throws', ...Object.keys(JUDGES)] as Property[];

function whenRecovered(judge: (run: Observation) => Verdict): (run: Observation) => Verdict {
  return (run) => {
    const { isFaultLeft, lastFaultMs, lateBeganMs = 0 } = run.ending;
    return isFaultLeft || lastFaultMs + run.recoveryMs > lateBeganMs ? undefined : judge(run);
  };
}

function lateOf({ steps }: Scenario) {
  return steps.find((step) => step.action === 'lock' && step.id === LATE) as
    | Extract<Scenario['steps'][number], { action: 'lock' }>
    | undefined;
}

function countOf({ value }: Write): number {
  return value.type === 'string' ? Number(value.text) : Number.NaN;
}

/** A permit with no lease, or a SETNX whose EXPIRE never ran, is gone for good once its holder forgets it. */
function isLostByDesign({ scenario, ending }: Observation): boolean {
  const late = lateOf(scenario);
  const key = ending.keys.find(({ key }) => key === late?.locks[0]);
  if (!late || !key || !ending.hasForgotten) return false;
  if (late.kind === 'setnx-expire') return key.expiresAt === null;
  return late.kind === 'semaphore' && late.leaseMs === undefined && countOf(key) <= 0;
}

/** With every task over, only a fenced lock's counter and a semaphore's full count should be there. */
function leftoverOf(run: Observation): Verdict {
  const { scenario, ending } = run;
  const { locks: [lock = ''] = [], permits, leaseMs } = lateOf(scenario) ?? {};
  if (isLostByDesign(run) || (permits && leaseMs === undefined && ending.hasForgotten)) return undefined;
  for (const write of ending.keys) {
    const { node, key } = write;
    if (permits && key === lock) {
      if (countOf(write) !== permits) return `${key} has ${countOf(write)} free permits of ${permits}`;
    } else if (key !== tokenKeyOf(lock)) return `${node} still has ${key}`;
  }
  return true;
}
