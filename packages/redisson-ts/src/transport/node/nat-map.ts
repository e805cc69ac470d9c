import type { Connect } from '../ports.ts';
import { check, type Rule } from '../validation.ts';

/** From a `host:port` that a node announces to the one at which it is reached. Any other is used as it is. */
export type NatMap = Readonly<Record<string, string>> | ((address: string) => string | undefined);

const ADDRESS: Rule = {
  expected: '"host:port"',
  accepts: (value) => typeof value === 'string' && /^[^/@\s]+:\d+$/.test(value),
};

export const NAT_MAP: Rule = {
  expected: 'a function, or an object that maps "host:port" to "host:port"',
  accepts: (value) =>
    typeof value === 'function' ||
    (value?.constructor === Object && Object.entries(value).flat().every(ADDRESS.accepts)),
};

export function throughNat(connect: Connect, natMap: NatMap): Connect {
  return async (announced, listener, signal) => {
    const address = (typeof natMap === 'function' ? natMap(announced) : natMap[announced]) ?? announced;
    check("natMap's result", address, ADDRESS);
    return connect(address, listener, signal);
  };
}
