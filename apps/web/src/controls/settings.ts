import type { Scenario } from '@slotscope/sim-core';
import { DAY_SECONDS, type NumberRule } from './read-number.ts';

export type Kind = Scenario['topology']['kind'];

/** A switch if `usual` is a boolean, a list with `options`, and a number with `rule`. */
export interface Setting {
  name: string;
  /** The default. */
  usual: boolean | number | string;
  /** The topologies in which it matters. By default, all. */
  kinds?: readonly Kind[];
  rule?: NumberRule;
  options?: readonly string[];
}

const REPLICATED: readonly Kind[] = ['cluster', 'sentinel', 'replication'];
const MILLISECONDS: NumberRule = { unit: 'ms', min: 1, max: DAY_SECONDS * 1000 };
const SECONDS: NumberRule = { unit: 's', min: 0, max: DAY_SECONDS };
const COUNT: NumberRule = { min: 0, max: 1000 };

export const SERVER_SETTINGS: readonly Setting[] = [
  { name: 'cluster-node-timeout', usual: 15_000, kinds: ['cluster'], rule: MILLISECONDS },
  { name: 'cluster-require-full-coverage', usual: true, kinds: ['cluster'] },
  { name: 'cluster-replica-validity-factor', usual: 10, kinds: ['cluster'], rule: COUNT },
  { name: 'down-after-milliseconds', usual: 30_000, kinds: ['sentinel'], rule: MILLISECONDS },
  { name: 'failover-timeout', usual: 180_000, kinds: ['sentinel'], rule: MILLISECONDS },
  { name: 'parallel-syncs', usual: 1, kinds: ['sentinel'], rule: { ...COUNT, min: 1 } },
  { name: 'min-replicas-to-write', usual: 0, kinds: REPLICATED, rule: COUNT },
  { name: 'min-replicas-max-lag', usual: 10, kinds: REPLICATED, rule: SECONDS },
  { name: 'repl-timeout', usual: 60, kinds: REPLICATED, rule: { ...SECONDS, min: 1 } },
  { name: 'appendonly', usual: false },
  { name: 'appendfsync', usual: 'everysec', options: ['everysec', 'always', 'no'] },
];

export const CLIENT_SETTINGS: readonly Setting[] = [
  { name: 'checkLockSyncedSlaves', usual: true },
  { name: 'slavesSyncTimeout', usual: 1000, kinds: REPLICATED, rule: MILLISECONDS },
  { name: 'lockWatchdogTimeout', usual: 30_000, rule: MILLISECONDS },
  { name: 'onRenewalError', usual: 'continue', options: ['continue', 'stop'] },
  { name: 'timeout', usual: 3000, rule: MILLISECONDS },
  { name: 'retryAttempts', usual: 4, rule: COUNT },
  { name: 'retryDelay', usual: 1000, rule: { ...MILLISECONDS, min: 0 } },
  { name: 'readMode', usual: 'MASTER', kinds: REPLICATED, options: ['MASTER', 'SLAVE', 'MASTER_SLAVE'] },
  { name: 'scanInterval', usual: 2000, kinds: ['cluster', 'sentinel'], rule: MILLISECONDS },
  { name: 'slotCache', usual: true, kinds: ['cluster'] },
];

export function settingsFor(kind: Kind, settings: readonly Setting[]): Setting[] {
  return settings.filter(({ kinds }) => kinds?.includes(kind) ?? true);
}
