import type { Document } from 'yaml';
import { removeStep } from './edit-steps.ts';
import { check } from './issues.ts';
import { type Flaw, type Path, Place } from './problem.ts';
import { longestRunMs, resolve } from './resolve.ts';
import { resolveNodeNames, resolveTopology } from './resolve-setup.ts';
import { scenarioSchema, type WrittenScenario } from './schema.ts';
import { applyVariant } from './variant.ts';
import { removeAt, setAt } from './yaml-tree.ts';

type Data = Record<string, unknown>;

/**
 * Drops the steps, expectations, node settings, weights and variants that the scenario's hosts no longer allow, and
 * shortens a run that is too long for its cluster. Any other flaw is left for the check to report.
 */
export function fitToHosts(document: Document): void {
  for (;;) {
    const before = JSON.stringify(document.toJS());
    const { variants, ...shared } = JSON.parse(before) as { variants?: Record<string, Data> };
    const { written, flaws } = review(shared);
    if (!written) return;
    if (flaws.length === 0) {
      for (const [name, patch] of Object.entries(variants ?? {}))
        if (review(applyVariant(shared, patch).data).flaws.length > 0) removeAt(document, ['variants', name]);
      return;
    }
    dropFlawed(
      document,
      written,
      flaws.map(({ path }) => path),
    );
    if (JSON.stringify(document.toJS()) === before) return;
  }
}

function review(data: Data): { written?: WrittenScenario; flaws: Flaw[] } {
  const { value: written, flaws } = check(scenarioSchema, data);
  if (written) resolve(written, new Place(flaws));
  return { written, flaws };
}

function dropFlawed(document: Document, written: WrittenScenario, paths: readonly Path[]): void {
  const under = (section: string): Path[] => paths.filter(([first]) => first === section);
  const lastFirst = (section: string): number[] =>
    [...new Set(under(section).map(([, index]) => Number(index)))].sort((a, b) => b - a);
  for (const path of under('nodes')) removeAt(document, path.slice(0, 2));
  for (const path of under('apps')) if (path.includes('weights')) removeAt(document, path.slice(0, 4));
  for (const index of lastFirst('expect')) removeAt(document, ['expect', index]);
  // Removing one step can take others with it, so positions are looked up afresh.
  const flawed = lastFirst('steps').map((index) => document.getIn(['steps', index]));
  const { items = [] } = (document.get('steps') ?? {}) as { items?: unknown[] };
  for (const step of flawed) removeStep(document, items.indexOf(step));
  if (flawed.length === 0 && under('duration').length > 0) shorten(document, written);
}

function shorten(document: Document, written: WrittenScenario): void {
  const place = new Place([]);
  const topology = resolveTopology(written.topology, place);
  if (!topology) return;
  const nodes = resolveNodeNames(topology, written.steps ?? [], place);
  setAt(document, ['duration'], `${Math.floor(longestRunMs(nodes.length) / 1000)}s`);
}
