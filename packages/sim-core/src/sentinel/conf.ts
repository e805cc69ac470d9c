import { DiskFile } from '../server/disk.ts';

/** A simulated Sentinel watches one master. */
export const MASTER_NAME = 'mymaster';

export interface Endpoint {
  readonly ip: string;
  readonly port: number;
}

export const addressOf = ({ ip, port }: Endpoint): string => `${ip}:${port}`;

export const isAt = (one: Endpoint, other: Endpoint): boolean => one.ip === other.ip && one.port === other.port;

/** The times are in milliseconds. The quorum is not among these: a topology gives it. */
export const DEFAULT_TUNING = { 'down-after-milliseconds': 30_000, 'failover-timeout': 180_000, 'parallel-syncs': 1 };

export type Settings = typeof DEFAULT_TUNING & { quorum: number };

/** Every setting takes a positive integer. */
export function parseSetting(text: string): number | undefined {
  return /^[1-9]\d{0,14}$/.test(text) ? Number(text) : undefined;
}

/** What a Sentinel starts from, and rewrites whenever it learns something. */
export interface SentinelConf {
  readonly id: string;
  readonly settings: Readonly<Settings>;
  readonly master: Endpoint;
  readonly replicas: readonly Endpoint[];
  readonly peers: readonly (Endpoint & { readonly id: string })[];
  readonly currentEpoch: number;
  readonly configEpoch: number;
  /** The last epoch in which it voted. For whom is not kept. */
  readonly voteEpoch: number;
}

export const SENTINEL_CONF = new DiskFile<SentinelConf>('sentinel.conf');
