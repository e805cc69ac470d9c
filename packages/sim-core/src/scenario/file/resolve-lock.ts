import { isHandMade, MEMBER_KINDS } from '../../events/lock-kinds.ts';
import type { Topology } from '../../node/topology.ts';
import { everyPart } from '../entries.ts';
import { LIMITS } from '../limits.ts';
import type { Entry, LatchAction, LimiterAction, LockTerms, Step } from '../scenario.ts';
import { formatDuration } from '../text/duration.ts';
import { quote } from '../text/phrases.ts';
import { goesWith, overLimit, type Phrase, say, term } from '../text/say.ts';
import type { WrittenEntry } from './entry-schema.ts';
import type { Names } from './names.ts';
import type { Place } from './problem.ts';
import type { WrittenStep } from './step-schema.ts';

const DEFAULT_WINDOW_MS = 1000;

export function resolveLock(step: WrittenEntry, topology: Topology, place: Place): LockTerms | undefined {
  const { kind = 'reentrant', permits, hold = 0, wait, lease, onLost = 'stop', unlock = true } = step;
  const locks = [step.lock ?? []].flat();
  const listProblem = problemWithList(locks);
  if (listProblem) return place.at('lock').report(listProblem);
  if (locks.length > 1 && !MEMBER_KINDS.includes(kind))
    return place
      .at('kind')
      .report(say('memberKind')`A list of locks goes with kind: ${MEMBER_KINDS}, not with ${kind}.`);
  if (kind !== 'semaphore' && permits) return place.reportKey('permits', goesWith('permits', 'kind: semaphore'));
  if (kind === 'semaphore' && !permits)
    return place.report(say('howMany')`Say how many permits this semaphore has: add "permits".`);
  if (kind === 'semaphore' && step.onLost)
    return place.reportKey(
      'onLost',
      say('untold')`A semaphore never tells a task of a loss, so "onLost" has no effect.`,
    );
  if (isHandMade(kind) && step.onLost)
    return place.reportKey(
      'onLost',
      say('unwatched')`A hand-made lock never tells a task of a loss, so "onLost" has no effect.`,
    );
  if (kind === 'redlock' && topology.kind !== 'independent')
    place
      .at('kind')
      .report(say('redlock')`RedLock needs masters that do not know each other: use topology: { kind: independent }.`);
  if (step.do && step.hold !== undefined)
    return place.reportKey(
      'hold',
      say('holdOrDo')`"do" takes the place of "hold". To spend time in it, add an entry such as work: 2s.`,
    );
  const times = { holdMs: hold, waitMs: wait, leaseMs: lease };
  return { action: 'lock', locks, kind, permits, ...times, onLost, unlock };
}

function problemWithList(locks: readonly string[]): Phrase | undefined {
  if (locks.length === 0) return say('noLocks')`The list of locks is empty.`;
  if (locks.length > LIMITS.multiLockMembers) return overLimit(term('locks in a list'), LIMITS.multiLockMembers);
  const repeated = locks.find((lock, index) => locks.indexOf(lock) < index);
  return repeated === undefined ? undefined : say('lockTwice')`${quote(repeated)} is in the list twice.`;
}

export function resolveLatch(latch: string, step: WrittenStep, names: Names, place: Place): LatchAction | undefined {
  const { count = 0, wait, workers = 1 } = step;
  const [first, second] = (['count', 'countDown', 'wait'] as const).filter((key) => (step[key] ?? false) !== false);
  if (first && second)
    return place.reportKey(
      second,
      say('oneThing')`A step does one thing, but this has ${quote(first)} and ${quote(second)}.`,
    );
  const app = userOf(latch, step, names, place);
  const does = count ? 'set' : step.countDown ? 'count-down' : 'await';
  return app === undefined ? undefined : { action: 'latch', app, workers, latch, does, count, waitMs: wait };
}

export function resolveLimiter(
  limiter: string,
  step: WrittenStep,
  names: Names,
  place: Place,
): LimiterAction | undefined {
  const { rate, per = DEFAULT_WINDOW_MS, wait, workers = 1 } = step;
  if (!rate)
    return place.report(say('whatRate')`Say how many permits this limiter grants: add "rate", as in rate: 5, per: 1s.`);
  const app = userOf(limiter, step, names, place);
  return app === undefined ? undefined : { action: 'limiter', app, workers, limiter, rate, perMs: per, waitMs: wait };
}

function userOf(name: string, { app }: WrittenStep, names: Names, place: Place): string | undefined {
  if (!app) return place.report(say('whoUses')`Say who uses ${quote(name)}: add "app".`);
  return names.resolve('app', app, place.at('app'));
}

/** The keys that a step uses, and what it takes them to be. */
function useOf(step: Step | Entry): [names: string[], use: Phrase] | undefined {
  if (step.action === 'latch') return [[step.latch], term('a latch')];
  if (step.action === 'limiter')
    return [[step.limiter], say('aLimiter')`a limiter of ${step.rate} per ${formatDuration(step.perMs)}`];
  if (step.action !== 'lock') return undefined;
  if (step.permits) return [step.locks, say('aSemaphore')`a semaphore with permits: ${step.permits}`];
  if (isHandMade(step.kind)) return [step.locks, term('a hand-made lock')];
  return [step.locks, term(step.kind === 'read' || step.kind === 'write' ? 'a read-write lock' : 'an exclusive lock')];
}

/** One key cannot have two layouts, and Redis keeps the first size that it is given. `uses` has the earlier steps'. */
export function checkUse(step: Step, uses: Map<string, Phrase>, place: Place): void {
  const named = everyPart(step).flatMap((part) => {
    const found = useOf(part);
    return found ? found[0].map((name) => ({ name, use: found[1], key: part === step ? step.action : 'do' })) : [];
  });
  for (const { name, use, key } of named) {
    const earlier = uses.get(name) ?? use;
    uses.set(name, earlier);
    if (earlier.english !== use.english)
      place
        .at(key)
        .report(say('twoUses')`${quote(name)} is already ${earlier}, so it cannot be ${use}. Use another name.`);
  }
}
