import type { Topology } from '../../node/topology.ts';
import { CONFIG_NAMES, configProblem } from '../../server/config.ts';
import { LIMITS } from '../limits.ts';
import type { AppSetup } from '../scenario.ts';
import { notSupported, overLimit, quote, unknownName } from '../text/phrases.ts';
import type { Place } from './problem.ts';
import type { WrittenScenario } from './schema.ts';

const APP_NAME = /^\p{L}[\p{L}\p{M}\p{N}_.:-]{0,63}$/u;

/** Real settings of parts that are not simulated yet: failover, Sentinel, persistence and eviction. */
const PLANNED_SETTINGS =
  /^(down-after-milliseconds|failover-timeout|parallel-syncs|min-(replicas|slaves)-(to-write|max-lag)|repl-backlog-(size|ttl)|cluster-(replica|slave)-(validity-factor|no-failover)|appendonly|appendfsync|save|maxmemory(-policy)?)$/;

export function resolveTopology(written: WrittenScenario['topology'], place: Place): Topology | undefined {
  const { kind = 'cluster', masters, replicas } = written ?? {};
  if (kind !== 'cluster' && masters !== undefined) return place.reportKey('masters', 'Only a cluster has "masters".');
  if (kind === 'standalone')
    return replicas ? place.reportKey('replicas', 'For replicas, use kind: replication.') : { kind };
  const topology: Topology =
    kind === 'cluster' ? { kind, masters: masters ?? 3, replicas: replicas ?? 1 } : { kind, replicas: replicas ?? 2 };
  const nodes = ('masters' in topology ? topology.masters : 1) * (1 + topology.replicas);
  return nodes > LIMITS.nodes ? place.report(overLimit('nodes', LIMITS.nodes)) : topology;
}

export function resolveConfig(written: WrittenScenario['config'], place: Place): Record<string, string> {
  const config: Record<string, string> = {};
  for (const [key, value] of Object.entries(written ?? {})) {
    const name = key.toLowerCase();
    if (!CONFIG_NAMES.includes(name)) {
      const isPlanned = PLANNED_SETTINGS.test(name);
      place.reportKey(
        key,
        isPlanned ? notSupported(`The setting ${quote(key)}`) : unknownName('setting', key, CONFIG_NAMES),
      );
    } else if (value !== undefined) {
      const text = value === true ? 'yes' : value === false ? 'no' : String(value);
      const problem = configProblem(name, text);
      if (problem) place.at(key).report(`${quote(value)} will not do for ${name}: ${problem}.`);
      config[name] = text;
    }
  }
  return config;
}

export function resolveApps(written: WrittenScenario['apps'], nodes: readonly string[], place: Place): AppSetup[] {
  const entries = Object.entries(written ?? {}).filter(([, app]) => app !== undefined);
  if (entries.length > LIMITS.apps) place.report(overLimit('apps', LIMITS.apps));
  return entries.map(([name, app]) => {
    if (!APP_NAME.test(name))
      place.reportKey(name, "An app's name is a letter, then up to 63 letters, digits or _ . : -");
    if (nodes.includes(name)) place.reportKey(name, `A node is already called ${quote(name)}.`);
    return { name, client: app?.client ?? {} };
  });
}
