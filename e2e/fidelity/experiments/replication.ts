import { Random } from '../../../packages/sim-core/src/kernel/random.ts';
import { isError } from '../../../packages/sim-core/src/resp/reply.ts';
import { Simulation } from '../../../packages/sim-core/test/support/simulation.ts';
import type { Experiment } from '../experiment.ts';

const WRITE_PERIOD_MS = 20;
const PATIENCE_MS = 30_000;

/** Writes to M until the outcome is the one awaited, and returns how long that took. */
function msUntilWrite(simulation: Simulation, outcome: 'refused' | 'accepted'): number {
  const startMs = simulation.kernel.nowMs;
  while (simulation.kernel.nowMs - startMs < PATIENCE_MS) {
    if (isError(simulation.send('M', 'SET k v')) === (outcome === 'refused')) return simulation.kernel.nowMs - startMs;
    simulation.advance(WRITE_PERIOD_MS);
  }
  return Number.NaN;
}

/** A master that needs its one replica, which is hit at a random moment. */
function minReplicas(signal: 'sigstop' | 'sigkill', maxLagSeconds: number): Experiment {
  const config = { 'min-replicas-to-write': '1', 'min-replicas-max-lag': String(maxLagSeconds), save: '' };
  return {
    name: `min_replicas_${signal}_lag${maxLagSeconds}`,
    measure: (seed) => {
      const simulation = new Simulation(
        { kind: 'replication', replicas: 1 },
        { seed, config, latencyMs: 0.05, jitterMs: 0.05 },
      );
      simulation.advance(1000 + 1000 * new Random(seed, 'moment').fraction());
      if (signal === 'sigstop') simulation.freeze('R1');
      else simulation.crash('R1');
      const metrics: Record<string, number> = { first_refused_write_ms: msUntilWrite(simulation, 'refused') };
      if (signal === 'sigstop') {
        simulation.thaw('R1');
        metrics.resume_to_accepted_ms = msUntilWrite(simulation, 'accepted');
      }
      simulation.close();
      return metrics;
    },
  };
}

export const EXPERIMENTS = [minReplicas('sigstop', 10), minReplicas('sigstop', 2), minReplicas('sigkill', 10)];
