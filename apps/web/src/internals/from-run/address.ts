import type { KeyPlace } from '@slotscope/sim-core/internals';
import { RunningHash } from '@slotscope/sim-core/view';

/** A scenario of the reader's saved work by its fingerprint, or a bundled lesson's as `#/sandbox?from=` names it. */
export type Source = { work: string } | { from: string; twist?: string; seed?: number };

export interface KeyAddress extends KeyPlace {
  source: Source;
}

export const fingerprintOf = (text: string): string => new RunningHash().add(text).hex;

/** `#/internals/key?work=…&node=B&key=user%3A1&at=2500`. */
export function hrefOfKey({ source, node, name, atMs }: KeyAddress): string {
  const fields = Object.entries({ ...source, node, key: name, at: atMs }).filter(([, value]) => value !== undefined);
  return `#/internals/key?${new URLSearchParams(fields.map(([field, value]) => [field, `${value}`]))}`;
}

/** Undefined if a part is missing or malformed. */
export function parseKeyAddress(query: string): KeyAddress | undefined {
  const { work, from, twist, seed, node, key: name, at = '' } = Object.fromEntries(new URLSearchParams(query));
  if (!node || name === undefined || !/^\d+(\.\d+)?(e-\d+)?$/.test(at) || !/^\d{1,15}$/.test(seed ?? '0'))
    return undefined;
  const place = { node, name, atMs: Number(at) };
  if (work) return { ...place, source: { work } };
  return from ? { ...place, source: { from, twist, seed: seed === undefined ? undefined : Number(seed) } } : undefined;
}
