import type { ClientSettings, Redisson, RedissonOptions } from 'redisson-ts';

const BACKENDS = ['sim', 'single', 'cluster', 'sentinel', 'mock'] as const;

export type Backend = (typeof BACKENDS)[number];

export type ClientOptions = ClientSettings & Pick<RedissonOptions, 'onEvent'>;

/** What a backend gives to one case. */
export interface Stage {
  connect(options: ClientOptions): Promise<Redisson>;
  sleep(durationMs: number): Promise<void>;
  /** Monotonic milliseconds. */
  now(): number;
  /** Runs `work` to its end, under the backend's time. */
  play(work: () => Promise<void>): Promise<void>;
  /** The timers and sockets that the case has open. */
  leftovers(): string[];
}

/** Every data node publishes its keyspace events, which listeners need. */
export const SERVER_CONFIG = { 'notify-keyspace-events': 'KEA' };

export function chosenBackends(): Backend[] {
  const chosen = process.env.BACKENDS?.split(',').map((name) => name.trim()) ?? BACKENDS;
  const unknown = chosen.find((name) => !BACKENDS.includes(name as Backend));
  if (unknown !== undefined) throw new Error(`BACKENDS has "${unknown}". Choose among: ${BACKENDS.join(', ')}`);
  return BACKENDS.filter((backend) => chosen.includes(backend));
}
