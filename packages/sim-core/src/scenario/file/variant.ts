import type { Path } from './problem.ts';
import { isRecord } from './values.ts';

type Data = Record<string, unknown>;

export interface Variant {
  data: Data;
  /** Where the variant would have written what is at `path` in the merged data. */
  pathInPatch(path: Path): Path;
}

/** A removed key stays, as undefined, so that the schema still notices a misspelt one. */
function merge(base: unknown, patch: unknown): unknown {
  if (!isRecord(patch)) return patch ?? undefined;
  const merged = new Map(isRecord(base) ? Object.entries(base) : []);
  for (const [key, value] of Object.entries(patch)) merged.set(key, merge(merged.get(key), value));
  return Object.fromEntries(merged);
}

/** With its keys in the case that `model` has them in. */
function respelt(map: Data, model: Data): Data {
  const spellings = new Map(Object.keys(model).map((key) => [key.toLowerCase(), key]));
  return Object.fromEntries(
    Object.entries(map).map(([key, value]) => [spellings.get(key.toLowerCase()) ?? key, value]),
  );
}

const idOf = (step: unknown): unknown => (isRecord(step) ? step.id : undefined);

/**
 * Maps merge, null removes a key, and lists are replaced, but for `steps`: those merge by id, new ones go last,
 * and `remove: true` drops one.
 */
export function applyVariant(base: Data, patch: Data): Variant {
  const data = merge(base, patch) as Data;
  if (isRecord(base.nodes) && isRecord(patch.nodes)) data.nodes = merge(respelt(base.nodes, patch.nodes), patch.nodes);
  if (!Array.isArray(base.steps) || !Array.isArray(patch.steps)) return { data, pathInPatch: (path) => path };

  const steps: unknown[] = [...base.steps];
  const unchanged = new Map(steps.map((step, index) => [idOf(step), index]));
  unchanged.delete(undefined);
  const patchIndexes = new Map<PropertyKey | undefined, number>();
  const removed = new Set<number>();
  for (const [patchIndex, step] of patch.steps.entries()) {
    const index = unchanged.get(idOf(step)) ?? steps.length;
    unchanged.delete(idOf(step));
    if (index < base.steps.length && isRecord(step) && step.remove === true) removed.add(index);
    steps[index] = merge(steps[index], step);
    patchIndexes.set(index, patchIndex);
  }
  const kept = [...steps.keys()].filter((index) => !removed.has(index));
  return {
    data: { ...data, steps: kept.map((index) => steps[index]) },
    pathInPatch: (path) =>
      path[0] === 'steps' ? ['steps', patchIndexes.get(kept[Number(path[1])]) ?? -1, ...path.slice(2)] : path,
  };
}
