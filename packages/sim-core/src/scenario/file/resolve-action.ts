import { fromText } from '../../resp/bytes.ts';
import { formatCommand, splitCommand } from '../../resp/redis-cli.ts';
import type { Action } from '../scenario.ts';
import { quote } from '../text/phrases.ts';
import { say } from '../text/say.ts';
import type { Names } from './names.ts';
import type { Place } from './problem.ts';
import { resolveFault } from './resolve-fault.ts';
import { resolveLatch, resolveLimiter, resolveLock } from './resolve-lock.ts';
import type { WrittenStep } from './step-schema.ts';

/** Each action, with the keys that may stand beside it. */
export const ACTION_KEYS = {
  command: ['node', 'connection', 'app', 'workers'],
  lock: ['app', 'workers', 'kind', 'permits', 'hold', 'wait', 'lease', 'onLost', 'unlock'],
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
export function resolveAction(step: WrittenStep, names: Names, place: Place): Action | undefined {
  const { command, traffic, migrate } = step;
  if (command !== undefined) return resolveCommand(command, step, names, place);
  if (step.lock !== undefined) return resolveLock(step, names, place);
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
  { node, connection, app, workers }: WrittenStep,
  names: Names,
  place: Place,
): Action | undefined {
  const argv = typeof written === 'string' ? splitCommand(written) : written.map((part) => fromText(String(part)));
  if (!argv)
    return place.at('command').report(say('quote')`A quote in this command is not closed, or has no space after it.`);
  if (argv.length === 0) return place.at('command').report(say('noCommand')`The command is empty.`);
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
  return { ...common, app: names.resolve('app', app, place.at('app')), workers: workers ?? 1 };
}
