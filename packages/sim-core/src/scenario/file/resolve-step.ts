import { mostEntriesRun } from '../entries.ts';
import type { Step, Timing } from '../scenario.ts';
import { formatDuration } from '../text/duration.ts';
import { closest, quote } from '../text/phrases.ts';
import { goesWith, type Phrase, say } from '../text/say.ts';
import { actionsOf, keysAgree } from './action-keys.ts';
import type { Names } from './names.ts';
import type { Place } from './problem.ts';
import { ACTION_KEYS, resolveAction } from './resolve-action.ts';
import type { Setting } from './resolve-entries.ts';
import type { WrittenStep } from './step-schema.ts';

const ACTIONS = Object.keys(ACTION_KEYS) as (keyof typeof ACTION_KEYS)[];

export function stepId(step: WrittenStep, index: number): string {
  return step.id ?? `#${index + 1}`;
}

/** Undefined for a step that is too flawed to make sense of. */
export function resolveStep(
  step: WrittenStep,
  id: string,
  setting: Setting & { durationMs: number },
  place: Place,
): Step | undefined {
  const { names, topology, durationMs } = setting;
  const [kind] = actionsOf(step, ACTION_KEYS);
  if (!kind) return place.report(explainNoAction(step, names));
  if (!keysAgree(step, ACTION_KEYS, place)) return undefined;
  const timing = resolveTiming(step, names, durationMs, place);
  const action = resolveAction(step, setting, place);
  if (action?.action === 'migrate' && topology.kind !== 'cluster')
    place.reportKey('migrate', say('noSlots')`Only a cluster has slots.`);
  return action && { id, ...timing, ...action };
}

/** In a variant, a misspelt id turns a change to a step into a new step that does nothing. */
function explainNoAction({ id }: WrittenStep, names: Names): Phrase {
  const others = names.all('step').filter((other) => other !== id);
  const likely = id && closest(id, others);
  if (likely) return say('likelyStep')`Step ${quote(id)} has no action. Did you mean to change step ${quote(likely)}?`;
  return say('noAction')`This step has no action. Add ${ACTIONS}.`;
}

function resolveTiming(step: WrittenStep, names: Names, durationMs: number, place: Place): Timing {
  const { at = 0, after, every, until = durationMs } = step;
  if (after && step.at !== undefined)
    place.reportKey('after', say('atOrAfter')`A step fires "at" a time or "after" an event, not both.`);
  for (const key of ['nth', 'delay'] as const) {
    if (step[key] === undefined) continue;
    if (!after) place.reportKey(key, goesWith(key, 'after'));
    else if (after[key] !== undefined)
      place.reportKey(key, say('inAfter')`${quote(key)} is already set inside "after".`);
  }
  if (step.until !== undefined) {
    if (!every) place.reportKey('until', goesWith('until', 'every'));
    if (until < at)
      place.at('until').report(say('until')`"until" is a time of the run, and comes before ${formatDuration(at)}.`);
  }
  const repeat = every ? { everyMs: every, untilMs: Math.min(until, durationMs) } : undefined;
  if (!after) return { start: { atMs: at }, repeat };
  const matcher = names.resolveMatcher(after, place.at('after'));
  const nth = after.nth ?? step.nth ?? 1;
  return { start: { after: { matcher, nth }, delayMs: after.delay ?? step.delay ?? 0 }, repeat };
}

/** The most tasks that a step can start, or links that it can cut, in one run. */
export function mostRepeats(step: Step, hosts: number): number {
  const { start, repeat } = step;
  const firstMs = 'atMs' in start ? start.atMs : start.delayMs;
  const firings = repeat ? Math.max(0, Math.floor((repeat.untilMs - firstMs) / repeat.everyMs)) + 1 : 1;
  if (step.action !== 'partition') return firings * ('workers' in step ? step.workers : 1) * mostEntriesRun(step);
  const listed = step.groups.map(({ length }) => length);
  const sides = [...listed, hosts - step.groups.flat().length];
  return (firings * sides.reduce((ends, size) => ends + size * (hosts - size), 0)) / 2;
}
