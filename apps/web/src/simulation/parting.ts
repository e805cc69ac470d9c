import type { Scenario, Step } from '@slotscope/sim-core';

export interface Parting {
  /** How many steps the two begin with alike. */
  kept: number;
  /** Before this, a run of one can still become a run of the other. */
  atMs: number;
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** An app that a step launches is absent from the start, and a step that waits for an event may fire at any time. */
const firstEffectMs = ({ action, start }: Step): number => (action !== 'launch' && 'atMs' in start ? start.atMs : 0);

export function partingOf({ steps: these, ...one }: Scenario, { steps: those, ...other }: Scenario): Parting {
  if (!isSame(one, other)) return { kept: 0, atMs: 0 };
  const unlike = these.findIndex((step, position) => !isSame(step, those[position]));
  const kept = unlike < 0 ? these.length : unlike;
  return { kept, atMs: Math.min(...[...these.slice(kept), ...those.slice(kept)].map(firstEffectMs)) };
}
