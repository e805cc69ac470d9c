import type { Scenario, Step } from '../scenario/scenario.ts';
import { movesOf } from './moves.ts';
import type { Challenge, FaultKind } from './schema.ts';

/** A rule that an attempt breaks, which can be seen without running it. */
export type Foul =
  | { rule: 'setup' | 'given-steps' | 'budget' }
  | { rule: 'kind' | 'disk' | 'repeat' | 'length'; step: Step }
  | { rule: 'spared'; step: Step; host: string };

/** Each kind of fault comes with the step that undoes it. */
const ACTIONS: Record<FaultKind, readonly string[]> = {
  crash: ['crash', 'restart'],
  freeze: ['freeze', 'thaw'],
  link: ['cut', 'slow', 'heal'],
  partition: ['partition', 'heal'],
};
const UNDOING = ['restart', 'thaw', 'heal'];

export function allowedActions({ allow }: Challenge): string[] {
  return (allow.faults ?? []).flatMap((kind) => ACTIONS[kind]);
}

/** Whether the action starts a fault, and so can be given a length. */
export function isLasting(action: string): boolean {
  return !UNDOING.includes(action);
}

export function findFoul(challenge: Challenge, start: Scenario, attempt: Scenario): Foul | undefined {
  if (fixedPart(challenge, start) !== fixedPart(challenge, attempt)) return { rule: 'setup' };
  const given = attempt.steps.slice(0, start.steps.length);
  if (JSON.stringify(given) !== JSON.stringify(start.steps)) return { rule: 'given-steps' };
  const moves = movesOf(challenge, start, attempt);
  const [foul] = moves.flatMap((move) => ('step' in move && foulIn(move.step, challenge)) || []);
  return foul ?? (moves.length > challenge.budget ? { rule: 'budget' } : undefined);
}

/** All but the steps and the settings on offer. The seed and the expectations are part of it. */
function fixedPart({ allow }: Challenge, { steps, config, apps, ...rest }: Scenario): string {
  const without = (settings: object, free: readonly string[] = []): unknown[] =>
    Object.entries(settings).filter(([name]) => !free.includes(name));
  const clients = apps.map((app) => ({ ...app, client: without(app.client, allow.client) }));
  return JSON.stringify([rest, without(config, allow.config), clients]);
}

function foulIn(step: Step, challenge: Challenge): Foul | undefined {
  const { spare = [], longestFaultMs = Number.POSITIVE_INFINITY } = challenge.allow;
  if (!allowedActions(challenge).includes(step.action)) return { rule: 'kind', step };
  if ('disk' in step && step.disk !== 'kept') return { rule: 'disk', step };
  if (step.repeat) return { rule: 'repeat', step };
  const host = hostsIn(step).find((name) => spare.includes(name));
  if (host) return { rule: 'spared', step, host };
  const lengthMs = ('forMs' in step ? step.forMs : undefined) ?? Number.POSITIVE_INFINITY;
  return isLasting(step.action) && lengthMs > longestFaultMs ? { rule: 'length', step } : undefined;
}

function hostsIn(step: Step): readonly string[] {
  if ('host' in step) return [step.host];
  if ('groups' in step) return step.groups.flat();
  return 'links' in step && step.links !== 'all' ? step.links.flat() : [];
}
