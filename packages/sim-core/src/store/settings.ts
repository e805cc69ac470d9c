/** The settings that the store reads, under Redis's names. A node's config is one of these. */
export interface StoreSettings extends Readonly<Record<keyof typeof ENCODING_DEFAULTS, number>> {
  readonly databases: number;
  readonly maxmemory: number;
  readonly 'maxmemory-policy': EvictionPolicy;
  readonly 'maxmemory-samples': number;
  readonly 'lfu-log-factor': number;
  readonly 'lfu-decay-time': number;
}

export const EVICTION_POLICIES = [
  'volatile-lru',
  'volatile-lfu',
  'volatile-random',
  'volatile-ttl',
  'allkeys-lru',
  'allkeys-lfu',
  'allkeys-random',
  'noeviction',
] as const;

type EvictionPolicy = (typeof EVICTION_POLICIES)[number];

const ENCODING_DEFAULTS = {
  'hash-max-listpack-entries': 512,
  'hash-max-listpack-value': 64,
  'list-max-listpack-size': -2,
  'set-max-intset-entries': 512,
  'zset-max-listpack-entries': 128,
  'zset-max-listpack-value': 64,
  'hll-sparse-max-bytes': 3000,
};

export const ENCODING_SETTINGS = Object.keys(ENCODING_DEFAULTS) as (keyof typeof ENCODING_DEFAULTS)[];

export const DEFAULT_SETTINGS: StoreSettings = {
  ...ENCODING_DEFAULTS,
  databases: 16,
  maxmemory: 0,
  'maxmemory-policy': 'noeviction',
  'maxmemory-samples': 5,
  'lfu-log-factor': 10,
  'lfu-decay-time': 1,
};
