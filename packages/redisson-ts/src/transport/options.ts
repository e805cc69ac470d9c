import { InvalidArgumentError } from './errors.ts';
import type { ClientEvent } from './events.ts';
import { type Endpoints, parseUrls } from './url.ts';
import { checkOptions, FUNCTION, oneOf, type Rule, TEXT, wholeNumber } from './validation.ts';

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
  /** How long WAIT waits for the replicas. Default 1000. */
  slavesSyncTimeout?: number;
  /** The most connections to one node for commands that block, WAIT among them. Default 64. */
  connectionPoolSize?: number;
  /** Whether a cluster's locks use SPUBLISH and SSUBSCRIBE. Default `AUTO`: if the server has them. */
  shardedSubscriptionMode?: 'AUTO' | 'ON' | 'OFF';
  /** For teaching. With `false`, each request goes to a random master and follows MOVED. Default true. */
  slotCache?: boolean;
  /** For teaching. With `stop`, renewal ends at its first failure, as in Java Redisson 3.16. Default `continue`. */
  onRenewalError?: 'continue' | 'stop';
}

/** URLs are `redis[s]://[[user]:password@]host[:port][/db]`. */
type Deployment = { url: string; cluster?: undefined } | { cluster: readonly string[]; url?: undefined };

export type RedissonOptions = Deployment &
  ClientSettings & {
    /** Called synchronously as each thing happens. What it throws is dropped. */
    onEvent?: (event: ClientEvent) => void;
  };

export type Settings = Readonly<Required<ClientSettings>>;

export interface Configuration {
  isCluster: boolean;
  endpoints: Endpoints;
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
  slavesSyncTimeout: 1000,
  connectionPoolSize: 64,
  shardedSubscriptionMode: 'AUTO',
  slotCache: true,
  onRenewalError: 'continue',
};

const RULES: Record<keyof RedissonOptions, Rule> = {
  url: TEXT,
  cluster: {
    expected: 'a list of one or more URLs',
    accepts: (value) => Array.isArray(value) && value.length > 0 && value.every(TEXT.accepts),
  },
  onEvent: FUNCTION,
  lockWatchdogTimeout: wholeNumber(1),
  timeout: wholeNumber(1),
  connectTimeout: wholeNumber(1),
  retryAttempts: wholeNumber(0),
  retryDelay: wholeNumber(0),
  checkLockSyncedSlaves: oneOf(true, false),
  // To WAIT, a timeout of 0 means for ever.
  slavesSyncTimeout: wholeNumber(1),
  connectionPoolSize: wholeNumber(1),
  shardedSubscriptionMode: oneOf('AUTO', 'ON', 'OFF'),
  slotCache: oneOf(true, false),
  onRenewalError: oneOf('continue', 'stop'),
};

export function configure(options: RedissonOptions): Configuration {
  checkOptions(options, RULES);
  const { url, cluster, onEvent, ...tunables } = options;
  const isCluster = cluster !== undefined;
  if (isCluster === (url !== undefined)) throw new InvalidArgumentError('Give exactly one of url and cluster');
  const endpoints = parseUrls(cluster ?? [url]);
  if (isCluster && endpoints.database !== 0) throw new InvalidArgumentError('A cluster has only database 0');
  const given = Object.entries(tunables).filter(([, value]) => value !== undefined);
  return { isCluster, endpoints, settings: { ...DEFAULTS, ...Object.fromEntries(given) }, onEvent };
}
