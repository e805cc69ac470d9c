import { formatCommand } from '../../resp/redis-cli.ts';
import type { Argv } from '../../resp/reply.ts';
import type { Action } from '../scenario.ts';
import { quote } from '../text/phrases.ts';
import { say } from '../text/say.ts';
import type { Names } from './names.ts';
import type { Place } from './problem.ts';
import { LOCK_KEYS, resolveArgv, resolveTask, type Setting } from './resolve-entries.ts';
import { resolveFault } from './resolve-fault.ts';
import { resolveLatch, resolveLimiter } from './resolve-lock.ts';
import type { WrittenStep } from './step-schema.ts';

/** Each action, with the keys that may stand beside it. */
export const ACTION_KEYS = {
  command: ['node', 'connection', 'app', 'workers', 'split'],
  lock: ['app', 'workers', ...LOCK_KEYS],
  do: ['app', 'workers'],
  latch: ['app', 'workers', 'count', 'countDown', 'wait'],
  limiter: ['app', 'workers', 'rate', 'per', 'wait'],
  traffic: ['app'],
  migrate: [],
  crash: ['for', 'disk'],
  restart: ['disk'],
  freeze: ['for'],
  thaw: [],
  partition: ['for'],
  cut: ['for'],
  heal: [],
  slow: ['for', 'latency'],
  skew: ['for', 'by'],
  join: ['for', 'replicaOf', 'meet'],
  launch: [],
} satisfies Record<Action['action'], (keyof WrittenStep)[]>;

/** Undefined if the step has no action, or one with a flaw. */
export function resolveAction(step: WrittenStep, setting: Setting, place: Place): Action | undefined {
  const { names } = setting;
  const { command, traffic, migrate } = step;
  if (command !== undefined) return resolveCommand(command, step, names, place);
  if (step.lock !== undefined || step.do) return resolveTask(step, setting, place);
  if (step.latch) return resolveLatch(step.latch, step, names, place);
  if (step.limiter) return resolveLimiter(step.limiter, step, names, place);
  if (traffic) {
    if (!step.app) return place.report(say('whoSends')`Say who sends this traffic: add "app".`);
    return { action: 'traffic', app: names.resolve('app', step.app, place.at('app')), ...traffic };
  }
  if (migrate) {
    const { slots, pace = 0, batch, stopAfter } = migrate;
    const to = names.resolve('node', migrate.to, place.at('migrate', 'to'));
    return { action: 'migrate', slots, to, paceMs: pace, batch, stopAfter };
  }
  return resolveFault(step, names, place);
}

function resolveCommand(
  written: NonNullable<WrittenStep['command']>,
  { node, connection, app, workers, split }: WrittenStep,
  names: Names,
  place: Place,
): Action | undefined {
  const argv = resolveArgv(written, place.at('command'));
  if (!argv) return undefined;
  if (split && (!app || !isSplittable(argv)))
    return place.reportKey('split', say('split')`"split" goes with "app", and an MGET of keys or an MSET of pairs.`);
  const command = typeof written === 'string' ? written : formatCommand(argv);
  const common = { action: 'command', command, argv } as const;
  if (node && app)
    return place.reportKey('app', say('nodeOrApp')`A command goes to a "node" or through an "app", not both.`);
  if (node) {
    if (workers)
      place.reportKey(
        'workers',
        say('goesWithNot')`${quote('workers')} goes with ${quote('app')}, not with ${quote('node')}.`,
      );
    return { ...common, node: names.resolve('node', node, place.at('node')), connection: connection ?? '' };
  }
  if (!app) return place.report(say('whoGets')`Say who gets this command: add "node" or "app".`);
  if (connection)
    place.reportKey(
      'connection',
      say('goesWithNot')`${quote('connection')} goes with ${quote('node')}, not with ${quote('app')}.`,
    );
  return { ...common, app: names.resolve('app', app, place.at('app')), workers: workers ?? 1, ...(split && { split }) };
}

function isSplittable([name = '', ...args]: Argv): boolean {
  return args.length > 0 && (/^mget$/i.test(name) || (/^mset$/i.test(name) && args.length % 2 === 0));
}
