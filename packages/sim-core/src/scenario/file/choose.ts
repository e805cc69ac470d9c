import type { Scenario } from '../scenario.ts';
import { term, unknownName } from '../text/say.ts';
import type { ScenarioDocument } from './document.ts';
import { ScenarioError } from './problem.ts';

export function variantNames(document: ScenarioDocument): string[] {
  return document.variants.map(({ name }) => name);
}

/** Throws a `ScenarioError` if there is no such variant. */
export function resolveScenario(
  document: ScenarioDocument,
  { variant, seed }: { variant?: string; seed?: number } = {},
): Scenario {
  const scenario =
    variant === undefined ? document.base : document.variants.find(({ name }) => name === variant)?.scenario;
  if (scenario) return { ...scenario, seed: seed ?? scenario.seed };
  const message = unknownName(term('variant'), String(variant), variantNames(document));
  throw new ScenarioError([{ ...document.variantsAt, message }]);
}
