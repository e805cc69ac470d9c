import type { InfoField } from './hooks.ts';
import type { Server } from './server.ts';

/** INFO's Keyspace section. `avg_ttl` is an estimate from sampling, and 0 until there is one. */
export function keyspaceFields({ databases }: Server): InfoField[] {
  return databases.used
    .filter(({ size }) => size > 0)
    .map(({ index, size, expiringCount, contents }) => [
      `db${index}`,
      `keys=${size},expires=${expiringCount},avg_ttl=${BigInt(Math.floor(contents.averageTtlMs))}`,
    ]);
}
