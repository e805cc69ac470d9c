import type { Topology } from '../../node/topology.ts';
import { display, fromText } from '../../resp/bytes.ts';
import { splitCommand } from '../../resp/redis-cli.ts';
import type { Argv } from '../../resp/reply.ts';
import { LIMITS } from '../limits.ts';
import type { DoAction, Entry, LockAction, LockTerms, StoreSetup } from '../scenario.ts';
import { quote } from '../text/phrases.ts';
import { overLimit, say, term } from '../text/say.ts';
import { asNumber, type Condition, isReference } from '../variables.ts';
import { actionsOf, keysAgree } from './action-keys.ts';
import type { WrittenEntry } from './entry-schema.ts';
import type { Names } from './names.ts';
import type { Place } from './problem.ts';
import { resolveLock } from './resolve-lock.ts';
import { toStored } from './resolve-stores.ts';
import { Scope } from './scope.ts';
import type { WrittenStep } from './step-schema.ts';

/** What a step may refer to. */
export interface Setting {
  names: Names;
  topology: Topology;
  stores: readonly StoreSetup[];
}

export const LOCK_KEYS = ['kind', 'permits', 'hold', 'wait', 'lease', 'onLost', 'unlock', 'do'] as const;

const ENTRY_KEYS = {
  command: ['as'],
  work: [],
  read: ['as', 'token'],
  write: ['value', 'add', 'token'],
  lock: LOCK_KEYS,
  retry: [],
  do: [],
} as const satisfies Record<Entry['action'], readonly (keyof WrittenEntry)[]>;

export function resolveArgv(written: NonNullable<WrittenEntry['command']>, place: Place): Argv | undefined {
  const argv = typeof written === 'string' ? splitCommand(written) : written.map((part) => fromText(String(part)));
  if (!argv) return place.report(say('quote')`A quote in this command is not closed, or has no space after it.`);
  return argv.length > 0 ? argv : place.report(say('noCommand')`The command is empty.`);
}

/** A step that has `lock`, `do` or both. */
export function resolveTask(step: WrittenStep, setting: Setting, place: Place): LockAction | DoAction | undefined {
  const isLock = step.lock !== undefined;
  const task = isLock
    ? resolveLocked(step, setting, new Scope(), place)
    : resolveGroup(step, setting, new Scope(), place);
  if (!task) return undefined;
  if (!step.app)
    return place.report(
      isLock ? say('whoTakes')`Say who takes this lock: add "app".` : say('whoDoes')`Say who does this: add "app".`,
    );
  return { ...task, app: setting.names.resolve('app', step.app, place.at('app')), workers: step.workers ?? 1 };
}

function resolveLocked(written: WrittenEntry, setting: Setting, scope: Scope, place: Place): LockTerms | undefined {
  const terms = resolveLock(written, setting.topology, place);
  if (!terms || !written.do) return terms;
  return { ...terms, entries: resolveGroup(written, setting, scope, place).entries };
}

function resolveGroup(
  written: WrittenEntry,
  setting: Setting,
  outer: Scope,
  place: Place,
): { action: 'do'; entries: Entry[] } {
  const scope = outer.inner(written.kind === 'fenced');
  if (scope.depth > LIMITS.doDepth) {
    place.reportKey('do', overLimit(term('do lists inside one another'), LIMITS.doDepth));
    return { action: 'do', entries: [] };
  }
  const entries = (written.do ?? []).flatMap((entry, index) => {
    const here = place.at('do', index);
    if (entry.if) checkCondition(entry.if, scope, here.at('if'));
    const resolved = resolveEntry(entry, setting, scope, here);
    if (entry.as) scope.declare(entry.as, here.at('as'));
    return resolved ? [{ ...resolved, condition: entry.if }] : [];
  });
  return { action: 'do', entries };
}

function checkCondition({ left, operator, right }: Condition, scope: Scope, place: Place): void {
  scope.check([left, right], place);
  if (/[<>]/.test(operator) && !isNumeric(right))
    place.report(say('notOrdered')`${operator} compares numbers, and ${quote(display(right ?? 'nil'))} is not one.`);
}

function isNumeric(value: string | number | null): boolean {
  return asNumber(value) !== undefined || isReference(String(value));
}

function resolveEntry(written: WrittenEntry, setting: Setting, scope: Scope, place: Place): Entry | undefined {
  if (actionsOf(written, ENTRY_KEYS).length === 0)
    return place.report(say('noEntryAction')`This entry has no action. Add ${Object.keys(ENTRY_KEYS)}.`);
  if (!keysAgree(written, ENTRY_KEYS, place)) return undefined;
  const { command, work, retry, lock, as } = written;
  if (work !== undefined) return { action: 'work', durationMs: work };
  if (retry) return { action: 'retry', most: retry };
  if (command !== undefined) {
    const argv = resolveArgv(command, place.at('command'));
    scope.check(argv ?? [], place.at('command'));
    return argv && { action: 'command', argv, as };
  }
  if (lock !== undefined) {
    scope.check([lock].flat(), place.at('lock'));
    return resolveLocked(written, setting, scope, place);
  }
  return written.do ? resolveGroup(written, setting, scope, place) : resolveAccess(written, setting, scope, place);
}

function resolveAccess(
  written: WrittenEntry,
  { names, stores }: Setting,
  scope: Scope,
  place: Place,
): Entry | undefined {
  const { read, write = '', value, add, as } = written;
  const store = names.resolve('store', read ?? write, place.at(read ? 'read' : 'write'));
  for (const key of ['value', 'add', 'token'] as const) {
    const given = written[key];
    if (given === undefined) continue;
    if (key !== 'value' && !isNumeric(given))
      place.at(key).report(say('notAmount')`${quote(key)} should be a number or a $name, not ${quote(given)}.`);
    else scope.check([given], place.at(key));
  }
  const token = written.token?.toString();
  if (read) return { action: 'read', store, as, token };
  if (value === undefined && add === undefined)
    return place.report(say('whatWrite')`Say what to write: add "value" or "add".`);
  if (token === undefined && stores.some(({ path, fencing }) => path === store && fencing))
    return place.report(say('needsToken')`${store} has fencing, so a write must show a token: add token: $token.`);
  return { action: 'write', store, value: value === undefined ? undefined : toStored(value), add, token };
}
