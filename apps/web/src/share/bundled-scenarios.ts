import type { ScenarioEdit } from '@slotscope/sim-core';

const SCENARIOS = import.meta.glob<string>('../../../../scenarios/{lessons,gallery}/*/scenario.yaml', {
  query: '?raw',
  import: 'default',
});

/** `from` is a lesson's folder, as in `lessons/03-moved`. */
export const bundledScenario = (from: string): Promise<string> | undefined =>
  SCENARIOS[`../../../../scenarios/${from}/scenario.yaml`]?.();

/** What makes a lesson's scenario that of one twist and seed. */
export function editsOf({ twist, seed }: { twist?: string; seed?: number }): ScenarioEdit[] {
  return [...(twist ? [{ variant: twist }] : []), ...(seed === undefined ? [] : [{ set: ['seed'], value: seed }])];
}
