import { Random } from '../../../packages/sim-core/src/kernel/random.ts';
import { Simulation } from '../../../packages/sim-core/test/support/simulation.ts';
import type { Experiment } from '../experiment.ts';

const TOPOLOGY = { kind: 'sentinel', replicas: 2, sentinels: 3, quorum: 2 } as const;
const CONFIG = { 'down-after-milliseconds': '2000', 'repl-diskless-sync-delay': '0' };
const STEP_MS = 100;
const PATIENCE_MS = 30_000;

/** Hits the master, and returns what brings it back. */
type Fault = (world: Simulation) => () => void;

const FAULTS: Record<string, Fault> = {
  sigkill: (world) => {
    world.crash('M');
    return () => world.restart('M');
  },
  sigstop: (world) => {
    world.freeze('M');
    return () => world.thaw('M');
  },
  partition: (world) => {
    world.partition(['M']);
    return () => world.heal();
  },
};

function measure(fault: Fault, seed: number): Record<string, number> {
  const world = new Simulation(TOPOLOGY, { seed, config: CONFIG, latencyMs: 0.05, jitterMs: 0.05 });
  const random = new Random(seed, 'experimenter');
  const timeOf = (event: { at: number } | undefined): number => event?.at ?? Number.NaN;
  const waitFor = (find: () => { at: number } | undefined): number => {
    for (let waitedMs = 0; !find() && waitedMs < PATIENCE_MS; waitedMs += STEP_MS) world.advance(STEP_MS);
    return timeOf(find());
  };
  const switches = () => world.eventsOf('sentinel.switched').filter(({ via }) => via !== 'start');

  world.advance(3000 + random.below(10_000));
  const faultAt = world.kernel.nowMs;
  const bringBack = fault(world);
  const lastSwitchAt = waitFor(() => switches()[TOPOLOGY.sentinels - 1]);
  world.advance(4000 + random.below(3000));
  const returnAt = world.kernel.nowMs;
  bringBack();
  const demotedAt = waitFor(() => world.eventsOf('replication.following').find(({ node }) => node === 'M'));
  world.close();
  return {
    first_sdown_ms: timeOf(world.eventsOf('sentinel.sdown')[0]) - faultAt,
    first_odown_ms: timeOf(world.eventsOf('sentinel.odown')[0]) - faultAt,
    elected_leader_ms: timeOf(world.eventsOf('sentinel.elected')[0]) - faultAt,
    promoted_slave_ms: timeOf(world.eventsOf('sentinel.confirmed')[0]) - faultAt,
    first_switch_master_ms: timeOf(switches()[0]) - faultAt,
    last_switch_master_ms: lastSwitchAt - faultAt,
    candidates: world.eventsOf('sentinel.candidate').length,
    old_master_away_ms: returnAt - faultAt,
    return_to_demoted_ms: demotedAt - returnAt,
  };
}

export const EXPERIMENTS: Experiment[] = Object.entries(FAULTS).map(([name, fault]) => ({
  name: `sentinel_${name}_da2000`,
  measure: (seed) => measure(fault, seed),
}));
