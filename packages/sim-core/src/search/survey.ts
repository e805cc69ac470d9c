import { sentinelTuning, serverConfig } from '../node/settings.ts';
import { FAULT_KINDS } from '../scenario/limits.ts';
import type { Scenario, SearchLimits } from '../scenario/scenario.ts';
import { type Moment, MomentReader } from './moments.ts';
import { type Run, type Trial, tryFaults } from './trial.ts';

export const DEFAULT_LIMITS: SearchLimits = { faults: [...FAULT_KINDS], targets: 'all', max: 4 };

/** What a search knows before it adds a fault. */
export interface Survey {
  scenario: Scenario;
  limits: SearchLimits;
  /** The run with no added fault, on the scenario's own seed. If that broke or threw, there is nothing to search for. */
  baseline: Trial;
  moments: Moment[];
  apps: string[];
  /** How long a silent master goes unsuspected, and a silent replication link stays up. */
  detectionMs: number;
  replicationTimeoutMs: number;
}

export async function surveyScenario(scenario: Scenario, run: Run): Promise<Survey> {
  const { seed, topology, config, search = {} } = scenario;
  const reader = new MomentReader();
  const baseline = await tryFaults(scenario, { seed, faults: [] }, (plain, onEvent) =>
    run(plain, (event) => {
      reader.read(event);
      onEvent(event);
    }),
  );
  const { faults = DEFAULT_LIMITS.faults, targets = DEFAULT_LIMITS.targets, max = DEFAULT_LIMITS.max } = search;
  const settings = serverConfig(config);
  return {
    scenario,
    // In one order, so that the way in which a file lists them changes no schedule.
    limits: { faults: FAULT_KINDS.filter((kind) => faults.includes(kind)), targets, max },
    baseline,
    moments: reader.moments,
    apps: scenario.apps.map(({ name }) => name),
    detectionMs:
      topology.kind === 'sentinel'
        ? sentinelTuning(config)['down-after-milliseconds']
        : settings['cluster-node-timeout'],
    replicationTimeoutMs: settings['repl-timeout'] * 1000,
  };
}
