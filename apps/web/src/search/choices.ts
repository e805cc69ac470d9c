import { FAULT_KINDS } from '@slotscope/sim-core/limits';
import type { FaultKind } from '@slotscope/sim-core/search';
import type { Violation } from '../wording/violation.ts';

/** These share a workload, so the table can compare them. Each is a file in `scenarios/setups`. */
export const COMPARED = ['set-nx-px', 'rlock', 'rlock-wait', 'redlock', 'fenced'] as const;
export const SETUPS = [...COMPARED, 'cluster-rlock', 'cluster-rlock-wait', 'own'] as const;
export const PLEDGES = [
  'mutual-exclusion',
  'expectations',
  'lost-write',
  'two-masters',
  'fencing-order',
  'progress',
  'convergence',
] as const satisfies (Violation['check'] | 'expectations')[];
export const MOST_SEEDS = 2000;

export type Setup = (typeof SETUPS)[number];
/** A promise, by a name that JavaScript has not taken. */
export type Pledge = (typeof PLEDGES)[number];

export interface Choices {
  sheet: 'finds' | 'compare';
  setup: Setup;
  promise: Pledge;
  faults: readonly FaultKind[];
  seeds: number;
}

type Query = Omit<Choices, 'sheet'>;

const DEFAULTS: Query = { setup: 'rlock', promise: 'mutual-exclusion', faults: FAULT_KINDS, seeds: 100 };

/** `ignored` has the parts of the address that mean nothing, for which the default stands. */
export function readChoices(hash: string): { choices: Choices; ignored: string[] } {
  const [path = '', search] = hash.split('?');
  const query = new URLSearchParams(search);
  const ignored: string[] = [];
  function read<Name extends keyof Query>(name: Name, parse: (text: string) => Query[Name] | undefined): Query[Name] {
    const text = query.get(name);
    const value = text === null ? undefined : parse(text);
    if (text !== null && value === undefined) ignored.push(`${name}=${text}`);
    return value ?? DEFAULTS[name];
  }
  const choices: Choices = {
    sheet: /compare\/?$/.test(path) ? 'compare' : 'finds',
    setup: read('setup', (text) => SETUPS.find((setup) => setup === text)),
    promise: read('promise', (text) => PLEDGES.find((promise) => promise === text)),
    faults: read('faults', (text) => {
      const names = new Set(text.split(',').filter(Boolean));
      const known = FAULT_KINDS.filter((kind) => names.has(kind));
      return known.length === names.size ? known : undefined;
    }),
    seeds: read('seeds', (text) => (/^[1-9]\d*$/.test(text) && Number(text) <= MOST_SEEDS ? Number(text) : undefined)),
  };
  return { choices, ignored };
}

export function hrefOf({ sheet, ...choices }: Choices): string {
  const query = (Object.keys(DEFAULTS) as (keyof Query)[])
    .filter((name) => `${choices[name]}` !== `${DEFAULTS[name]}`)
    .map((name) => `${name}=${choices[name]}`)
    .join('&');
  return `#/search${sheet === 'compare' ? '/compare' : ''}${query && `?${query}`}`;
}
