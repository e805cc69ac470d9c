import type { Move, TakenKey } from '@slotscope/sim-core/internals';
import { formatCommand } from '@slotscope/sim-core/view';

export type GuestKey = Pick<TakenKey, 'key' | 'type'>;

/** A key from a run or from another figure, which takes the place of a figure's opening. */
export interface Guest extends GuestKey {
  /** Is on the node before the first move. */
  taken?: TakenKey;
  opening: Move[];
}

const EXAMPLES: Record<GuestKey['type'], (key: string) => string[]> = {
  string: (key) => [`APPEND ${key} more`, `SETRANGE ${key} 300 far`, `SET ${key} 12345`, `MEMORY USAGE ${key}`],
  hash: (key) => [`HSET ${key} new 1`, `HGET ${key} new`, `HDEL ${key} new`, `HSCAN ${key} 0 COUNT 1`],
  list: (key) => [`RPUSH ${key} new`, `LSET ${key} 0 first`, `LPOP ${key}`, `LRANGE ${key} 0 2`],
  set: (key) => [`SADD ${key} 70000`, `SISMEMBER ${key} 70000`, `SREM ${key} 70000`, `SSCAN ${key} 0 COUNT 1`],
  zset: (key) => [`ZADD ${key} 5 new`, `ZRANK ${key} new`, `ZREM ${key} new`, `ZRANGE ${key} 0 2`],
};

/** Commands to suggest, as they would be typed. */
export function examplesOn({ key, type }: GuestKey): string[] {
  return EXAMPLES[type](formatCommand([key]));
}
