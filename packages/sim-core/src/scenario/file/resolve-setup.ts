import { SETTING_NAMES, settingProblem } from '../../node/settings.ts';
import { endpointAt, nodeNames, type Topology } from '../../node/topology.ts';
import { LIMITS } from '../limits.ts';
import type { AppSetup } from '../scenario.ts';
import { quote } from '../text/phrases.ts';
import { overLimit, say, term, unknownName } from '../text/say.ts';
import type { Place } from './problem.ts';
import type { WrittenScenario } from './schema.ts';
import type { WrittenStep } from './step-schema.ts';

const HOST_NAME_FORM = say('nameForm')`a letter, then up to 63 letters, digits or _ . : -`;
const HOST_NAME = /^\p{L}[\p{L}\p{M}\p{N}_.:-]{0,63}$/u;

type WrittenTopology = NonNullable<WrittenScenario['topology']>;

/** The kinds that each option goes with. */
const TOPOLOGY_OPTIONS: Record<Exclude<keyof WrittenTopology, 'kind'>, readonly Topology['kind'][]> = {
  masters: ['cluster'],
  formed: ['cluster'],
  replicas: ['replication', 'sentinel', 'cluster'],
  sentinels: ['sentinel'],
  quorum: ['sentinel'],
  nodes: ['independent'],
};

export function resolveTopology(written: WrittenScenario['topology'], place: Place): Topology | undefined {
  const options: WrittenTopology = written ?? {};
  const { kind = 'cluster' } = options;
  for (const [key, kinds] of Object.entries(TOPOLOGY_OPTIONS)) {
    const value = options[key as keyof WrittenTopology];
    // No replicas is true of every kind.
    if (value === undefined || value === 0 || kinds.includes(kind)) continue;
    return place.reportKey(key, say('withKind')`${quote(key)} goes with kind: ${kinds}, not with ${kind}.`);
  }
  const [topology, nodes] = fillTopology(options);
  return nodes > LIMITS.nodes ? place.report(overLimit(term('nodes'), LIMITS.nodes)) : topology;
}

function fillTopology(written: WrittenTopology): [topology: Topology, nodes: number] {
  const { kind = 'cluster', masters = 3, sentinels = 3, quorum = 2, nodes = 5, formed } = written;
  const { replicas = kind === 'cluster' ? 1 : 2 } = written;
  switch (kind) {
    case 'cluster':
      return [{ kind, masters, replicas, ...(formed === false && { formed }) }, masters * (1 + replicas)];
    case 'sentinel':
      return [{ kind, replicas, sentinels, quorum }, 1 + replicas + sentinels];
    case 'replication':
      return [{ kind, replicas }, 1 + replicas];
    case 'standalone':
      return [{ kind }, 1];
    case 'independent':
      return [{ kind, nodes }, nodes];
  }
}

/** The topology's nodes, then those that steps add. */
export function resolveNodeNames(topology: Topology, steps: readonly WrittenStep[], place: Place): string[] {
  const names = new Map(nodeNames(topology).map((name) => [name.toLowerCase(), name]));
  for (const [index, { join, meet }] of steps.entries()) {
    if (join === undefined) continue;
    const here = place.at(index, 'join');
    const taken = names.get(join.toLowerCase());
    if (!HOST_NAME.test(join)) here.report(say('nodeName')`A node's name is ${HOST_NAME_FORM}`);
    if (meet !== undefined && topology.kind !== 'cluster')
      place.at(index).reportKey('meet', say('clusterMeet')`Only cluster nodes meet.`);
    if (taken) here.report(say('rejoin')`A node is already called ${quote(taken)}. To bring one back, use "restart".`);
    else if (names.set(join.toLowerCase(), join).size === LIMITS.nodes + 1)
      here.report(overLimit(term('nodes'), LIMITS.nodes));
  }
  return [...names.values()];
}

export function resolveConfig(written: WrittenScenario['config'], place: Place): Record<string, string> {
  const config: Record<string, string> = {};
  for (const [key, value] of Object.entries(written ?? {})) {
    const name = key.toLowerCase();
    if (!SETTING_NAMES.includes(name)) {
      place.reportKey(key, unknownName(term('setting'), key, SETTING_NAMES));
    } else if (value !== undefined) {
      const text = value === true ? 'yes' : value === false ? 'no' : String(value);
      const problem = settingProblem(name, text);
      if (problem) place.at(key).report(say('badValue')`${quote(value)} will not do for ${name}: ${problem}.`);
      config[name] = text;
    }
  }
  return config;
}

export function resolveApps(
  written: WrittenScenario['apps'],
  topology: Topology,
  nodes: readonly string[],
  place: Place,
): AppSetup[] {
  const entries = Object.entries(written ?? {}).filter(([, app]) => app !== undefined);
  if (entries.length > LIMITS.apps) place.report(overLimit(term('apps'), LIMITS.apps));
  return entries.map(([name, app]) => {
    if (!HOST_NAME.test(name)) place.reportKey(name, say('appName')`An app's name is ${HOST_NAME_FORM}`);
    if (nodes.includes(name)) place.reportKey(name, say('nameTaken')`A node is already called ${quote(name)}.`);
    const client = { ...app?.unchecked, ...app?.client };
    if (typeof client.loadBalancer !== 'object') return { name, client };
    const here = place.at(name, 'client', 'loadBalancer', 'weights');
    const weights = weightsByAddress(client.loadBalancer.weights, nodeNames(topology), here);
    return { name, client: { ...client, loadBalancer: { weights } } };
  });
}

/** A file names nodes, and the client knows only their addresses. */
function weightsByAddress(byName: Record<string, number>, nodes: string[], place: Place): Record<string, number> {
  const entries = Object.entries(byName).map(([name, weight]) => {
    const index = nodes.findIndex((node) => node.toLowerCase() === name.toLowerCase());
    if (index < 0) place.reportKey(name, unknownName(term('node of the topology'), name, nodes));
    const { ip, port } = endpointAt(index);
    return [`${ip}:${port}`, weight];
  });
  return Object.fromEntries(entries);
}
