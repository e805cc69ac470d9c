import type { Bytes } from '../resp/bytes.ts';
import type { StoreSettings } from '../store/settings.ts';
import type { Value } from '../store/value.ts';
import { type FrozenValue, thawValue } from './frozen-value.ts';
import type { Workbench } from './workbench.ts';

/** A key as one node of a run held it at one moment. It is plain data. */
export interface TakenKey {
  key: Bytes;
  db: number;
  type: Value['type'];
  encoding: Value['encoding'];
  value: FrozenValue;
  /** By the node's own clock. It is below zero for a key that is past its expiry and not yet deleted. */
  ttlMs: number | null;
  /** The node's settings that decide how values are encoded, and how many databases there are. */
  settings: Partial<StoreSettings>;
}

/** Gives a new workbench the node's settings and the key, and selects the key's database. */
export function plantKey(workbench: Workbench, { key, db, value, ttlMs, settings }: TakenKey): void {
  Object.assign(workbench.server.config, settings);
  if (db !== 0) workbench.run(['SELECT', `${db}`]);
  const { keyspace } = workbench;
  keyspace.load(key, thawValue(value), ttlMs === null ? null : BigInt(keyspace.owner.nowMs() + ttlMs));
}
