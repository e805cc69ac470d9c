import { DEPLOYMENT_RULES, type Deployment, type DeploymentOptions, parseDeployment } from './deployment.ts';
import { InvalidArgumentError } from './errors.ts';
import type { ClientEvent } from './events.ts';
import { checkOptions, FUNCTION, OBJECT, oneOf, type Rule, wholeNumber } from './validation.ts';

/** `weights` maps `host:port` to a node's share of the reads. A node that it leaves out has 1. */
export type LoadBalancer = 'ROUND_ROBIN' | 'RANDOM' | { weights: Readonly<Record<string, number>> };

/** The tunables, all plain data. Times are milliseconds. */
export interface ClientSettings {
  /** The TTL of a lock taken without a lease. It is renewed every third of this. Default 30000. */
  lockWatchdogTimeout?: number;
  /** How long to wait for a reply, or for a pooled connection. Default 3000. */
  timeout?: number;
  /** Default 10000. */
  connectTimeout?: number;
  /** How many times a request is sent again after its first attempt. Default 4. */
  retryAttempts?: number;
  /** The first retry waits between half of this and all of it, later ones between this and double. Default 1000. */
  retryDelay?: number;
  /** On a master with replicas, an acquire or renewal counts only once one of them has it. Default true. */
  checkLockSyncedSlaves?: boolean;
  /** How many replicas the WAIT check needs even if fewer are connected, or `all` that are. Default 0: one, if any is. */
  minSyncedSlaves?: number | 'all';
  /** How long WAIT waits for the replicas. Default 1000. */
  slavesSyncTimeout?: number;
  /** The most connections to one node for commands that block, WAIT among them. Default 64. */
  connectionPoolSize?: number;
  /** Whether a cluster's locks use SPUBLISH and SSUBSCRIBE. Default `AUTO`: if the server has them. */
  shardedSubscriptionMode?: 'AUTO' | 'ON' | 'OFF';
  /** Where `command` sends reads. A replica's answer may be stale. Locks always ask the master. Default `MASTER`. */
  readMode?: 'MASTER' | 'SLAVE' | 'MASTER_SLAVE';
  /** Chooses among the nodes that `readMode` allows. Default `ROUND_ROBIN`. */
  loadBalancer?: LoadBalancer;
  /** How often the client looks for a failover, while it has reason to. Default 2000. */
  scanInterval?: number;
  /** For teaching. With `false`, each request goes to a random master and follows MOVED. Default true. */
  slotCache?: boolean;
  /** For teaching. With `stop`, renewal ends at its first failure, as in Java Redisson 3.16. Default `continue`. */
  onRenewalError?: 'continue' | 'stop';
}

export type RedissonOptions = DeploymentOptions &
  ClientSettings & {
    /** Called synchronously as each thing happens. What it throws is dropped. */
    onEvent?: (event: ClientEvent) => void;
  };

export type Settings = Readonly<Required<ClientSettings>>;

export interface Configuration {
  deployment: Deployment;
  settings: Settings;
  onEvent: RedissonOptions['onEvent'];
}

const DEFAULTS: Settings = {
  lockWatchdogTimeout: 30_000,
  timeout: 3000,
  connectTimeout: 10_000,
  retryAttempts: 4,
  retryDelay: 1000,
  checkLockSyncedSlaves: true,
  minSyncedSlaves: 0,
  slavesSyncTimeout: 1000,
  connectionPoolSize: 64,
  shardedSubscriptionMode: 'AUTO',
  readMode: 'MASTER',
  loadBalancer: 'ROUND_ROBIN',
  scanInterval: 2000,
  slotCache: true,
  onRenewalError: 'continue',
};

function isWeighted(value: unknown): boolean {
  if (!OBJECT.accepts(value)) return false;
  const { weights, ...others } = value as { weights: object };
  if (!OBJECT.accepts(weights) || Object.keys(others).length > 0) return false;
  return Object.entries(weights).every(
    ([address, weight]) => /^[^/]+:\d+$/.test(address) && wholeNumber(0).accepts(weight),
  );
}

const RULES: Record<keyof RedissonOptions, Rule> = {
  ...DEPLOYMENT_RULES,
  onEvent: FUNCTION,
  lockWatchdogTimeout: wholeNumber(1),
  timeout: wholeNumber(1),
  connectTimeout: wholeNumber(1),
  retryAttempts: wholeNumber(0),
  retryDelay: wholeNumber(0),
  checkLockSyncedSlaves: oneOf(true, false),
  minSyncedSlaves: {
    expected: '"all" or a whole number, 0 or more',
    accepts: (value) => value === 'all' || wholeNumber(0).accepts(value),
  },
  // To WAIT, a timeout of 0 means for ever.
  slavesSyncTimeout: wholeNumber(1),
  connectionPoolSize: wholeNumber(1),
  shardedSubscriptionMode: oneOf('AUTO', 'ON', 'OFF'),
  readMode: oneOf('MASTER', 'SLAVE', 'MASTER_SLAVE'),
  loadBalancer: {
    expected: '"ROUND_ROBIN", "RANDOM" or { weights }, which maps "host:port" to a whole number, 0 or more',
    accepts: (value) => value === 'ROUND_ROBIN' || value === 'RANDOM' || isWeighted(value),
  },
  scanInterval: wholeNumber(1),
  slotCache: oneOf(true, false),
  onRenewalError: oneOf('continue', 'stop'),
};

export function configure(options: RedissonOptions): Configuration {
  checkOptions(options, RULES);
  const given = Object.entries(options).filter(([name, value]) => name in DEFAULTS && value !== undefined);
  const settings = { ...DEFAULTS, ...Object.fromEntries(given) };
  if (settings.minSyncedSlaves && !settings.checkLockSyncedSlaves) {
    throw new InvalidArgumentError('minSyncedSlaves needs checkLockSyncedSlaves, which is turned off');
  }
  return { deployment: parseDeployment(options), settings, onEvent: options.onEvent };
}
