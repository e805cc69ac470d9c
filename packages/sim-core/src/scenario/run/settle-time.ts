import { sentinelTuning, serverConfig } from '../../node/settings.ts';
import type { Scenario } from '../scenario.ts';

/** For what no setting governs: dialling again, a Sentinel's INFO every 10 s, and TILT's 30 s. */
const ALLOWANCE_MS = 45_000;

/** How long the nodes may take to agree once the faults are over, by the slowest node's settings. */
export function settleMsOf({ topology, config, nodes }: Scenario): number {
  const waitsMs = [undefined, ...Object.values(nodes)].map((node) => {
    const written = { ...config, ...node?.config };
    const settings = serverConfig(written);
    const syncMs = settings['repl-diskless-sync-delay'] * 1000;
    if (topology.kind === 'cluster') return syncMs + settings['cluster-node-timeout'];
    return syncMs + (topology.kind === 'sentinel' ? sentinelTuning(written)['failover-timeout'] : 0);
  });
  return ALLOWANCE_MS + Math.max(...waitsMs);
}
