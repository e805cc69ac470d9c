import { LIMITS } from '../limits.ts';
import type { Scenario, Step } from '../scenario.ts';
import { formatDuration } from '../text/duration.ts';
import { quote } from '../text/phrases.ts';
import { overLimit, type Phrase, say, term } from '../text/say.ts';
import { Names } from './names.ts';
import type { Place } from './problem.ts';
import { resolveExpectation } from './resolve-expectation.ts';
import { checkUse } from './resolve-lock.ts';
import { resolveApps, resolveConfig, resolveNodeNames, resolveTopology } from './resolve-setup.ts';
import { mostRepeats, resolveStep, stepId } from './resolve-step.ts';
import { resolveStores } from './resolve-stores.ts';
import type { WrittenScenario } from './schema.ts';

const DEFAULT_DURATION_MS = 60_000;
const DEFAULT_LATENCY_MS = 1;
const DEFAULT_JITTER_MS = 0.5;

/** Fills in defaults, and reports what a schema cannot see: unknown names, and keys that do not go together. */
export function resolve(written: WrittenScenario, place: Place): Scenario | undefined {
  const topology = resolveTopology(written.topology, place.at('topology'));
  if (!topology) return undefined;
  const writtenSteps = written.steps ?? [];
  const nodes = resolveNodeNames(topology, writtenSteps, place.at('steps'));
  const apps = resolveApps(written.apps, topology, nodes, place.at('apps'));
  const durationMs = written.duration ?? DEFAULT_DURATION_MS;
  const longestMs = longestRunMs(nodes.length);
  if (topology.kind === 'cluster' && durationMs > longestMs) {
    place
      .at('duration')
      .report(
        say('longCluster')`Too long for a cluster of ${nodes.length} nodes: the limit is ${formatDuration(longestMs)}.`,
      );
  }
  const expectations = written.expect ?? [];
  const stores = resolveStores(written.stores, place.at('stores'));
  const names = new Names(
    nodes,
    apps.map(({ name }) => name),
    writtenSteps.map(stepId),
    stores.map(({ path }) => path),
  );
  checkIds(writtenSteps, place.at('steps'));
  checkIds(expectations, place.at('expect'));

  const steps: Step[] = [];
  const uses = new Map<string, Phrase>();
  let repeats = 0;
  for (const [index, writtenStep] of writtenSteps.entries()) {
    const here = place.at('steps', index);
    const step = resolveStep(writtenStep, stepId(writtenStep, index), { names, topology, stores, durationMs }, here);
    if (!step) continue;
    repeats += mostRepeats(step, nodes.length + apps.length);
    if (repeats > LIMITS.repeats)
      return here.report(overLimit(term('repeats, counting each worker and each link of a partition'), LIMITS.repeats));
    checkUse(step, uses, here);
    steps.push(step);
  }
  const stepsById = new Map(steps.map((step) => [step.id, step]));

  return {
    title: written.title ?? '',
    seed: written.seed,
    topology,
    config: resolveConfig(written.config, place.at('config')),
    nodes: resolveNodes(written.nodes, names, place.at('nodes')),
    network: {
      latencyMs: written.network?.latency ?? DEFAULT_LATENCY_MS,
      jitterMs: written.network?.jitter ?? DEFAULT_JITTER_MS,
    },
    durationMs,
    apps,
    stores,
    steps,
    expect: expectations.flatMap(
      (expectation, index) =>
        resolveExpectation(expectation, { names, steps: stepsById }, place.at('expect', index)) ?? [],
    ),
    ...(written.search && { search: written.search }),
  };
}

export function longestRunMs(clusterNodes: number): number {
  return (LIMITS.gossipLoad / (clusterNodes * clusterNodes)) * 60_000;
}

function resolveNodes(written: WrittenScenario['nodes'], names: Names, place: Place): Scenario['nodes'] {
  const nodes: Scenario['nodes'] = {};
  for (const [key, node] of Object.entries(written ?? {})) {
    const name = names.find('node', key);
    if (!name) place.reportKey(key, names.explain('node', key));
    else nodes[name] = { config: { ...nodes[name]?.config, ...resolveConfig(node?.config, place.at(key, 'config')) } };
  }
  return nodes;
}

function checkIds(items: readonly { id?: string }[], place: Place): void {
  const taken = new Set<string>();
  for (const [index, { id }] of items.entries()) {
    if (id === undefined) continue;
    if (id.startsWith('#'))
      place.at(index, 'id').report(say('hashId')`An id cannot start with #, which stands for a position.`);
    if (taken.has(id)) place.at(index, 'id').report(say('idTaken')`The id ${quote(id)} is already taken.`);
    taken.add(id);
  }
}
