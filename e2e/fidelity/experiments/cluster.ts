import { Random } from '../../../packages/sim-core/src/kernel/random.ts';
import { isError } from '../../../packages/sim-core/src/resp/reply.ts';
import { Simulation } from '../../../packages/sim-core/test/support/simulation.ts';
import type { Experiment } from '../experiment.ts';

const TOPOLOGY = { kind: 'cluster', masters: 3, replicas: 1 } as const;
const NODE_TIMEOUTS_MS = [2000, 15_000];
const SETTLING_MS = 13_000;
const WRITE_PERIOD_MS = 20;
const PATIENCE_MS = 120_000;

const FAULTS = {
  sigkill: (world: Simulation) => world.crash('A'),
  sigstop: (world: Simulation) => world.freeze('A'),
  partition: (world: Simulation) => world.partition(['A']),
};

const timeOf = (event: { at: number } | undefined): number => event?.at ?? Number.NaN;

/** A cluster on loopback that has been left idle as the recorded ones were. */
function idleCluster(nodeTimeoutMs: number, seed: number): { world: Simulation; random: Random } {
  const config = { 'cluster-node-timeout': String(nodeTimeoutMs), 'repl-diskless-sync-delay': '0' };
  const world = new Simulation(TOPOLOGY, { seed, config, latencyMs: 0.05, jitterMs: 0.05 });
  const random = new Random(seed, 'experimenter');
  world.advance(SETTLING_MS + random.below(nodeTimeoutMs / 2));
  return { world, random };
}

function measureIdle(nodeTimeoutMs: number, seed: number): Record<string, number> {
  const { world } = idleCluster(nodeTimeoutMs, seed);
  world.close();
  const types = world.eventsOf('message.sent').flatMap(({ label }) => (label.kind === 'bus' ? label.type : []));
  const nodeSeconds = (world.names.length * world.kernel.nowMs) / 1000;
  return {
    messages_sent_per_node_per_s: types.length / nodeSeconds,
    pings_sent_per_node_per_s: types.filter((type) => type === 'PING').length / nodeSeconds,
  };
}

function measureFailover(fault: keyof typeof FAULTS, nodeTimeoutMs: number, seed: number): Record<string, number> {
  const { world, random } = idleCluster(nodeTimeoutMs, seed);
  const faultAt = world.kernel.nowMs;
  const waitUntil = (isOver: () => boolean, stepMs: number): number => {
    while (world.kernel.nowMs - faultAt < PATIENCE_MS) {
      if (isOver()) return world.kernel.nowMs;
      world.advance(stepMs);
    }
    return Number.NaN;
  };
  const recoveries = () => world.eventsOf('cluster.state').filter(({ node, ok }) => ok && node !== 'A');
  const demotion = () => world.eventsOf('replication.following').find(({ node }) => node === 'A');

  FAULTS[fault](world);
  const isCut = fault === 'partition';
  const refusedAt = isCut ? waitUntil(() => isError(world.send('A', 'SET bar 1')), WRITE_PERIOD_MS) : Number.NaN;
  waitUntil(() => recoveries().length === world.names.length - 1, 100);
  world.advance(random.below(1000));
  const healedAt = world.kernel.nowMs;
  world.heal();
  if (isCut) waitUntil(() => demotion() !== undefined, 100);
  world.close();

  const failAt = timeOf(world.eventsOf('node.fail').find(({ node }) => node === 'A'));
  const promotedAt = timeOf(world.eventsOf('election.won')[0]);
  return {
    first_pfail_ms: timeOf(world.eventsOf('node.pfail').find(({ node }) => node === 'A')) - faultAt,
    first_fail_ms: failAt - faultAt,
    replica_promoted_ms: promotedAt - faultAt,
    state_ok_everywhere_ms: timeOf(recoveries()[world.names.length - 2]) - faultAt,
    fail_to_promoted_ms: promotedAt - failAt,
    elections_started: world.eventsOf('election.started').length,
    isolated_master_refuses_writes_ms: refusedAt - faultAt,
    heal_to_old_master_demoted_ms: timeOf(demotion()) - healedAt,
  };
}

export const EXPERIMENTS: Experiment[] = NODE_TIMEOUTS_MS.flatMap((timeoutMs) => [
  { name: `cluster_idle_nt${timeoutMs}`, measure: (seed) => measureIdle(timeoutMs, seed) },
  ...(['sigkill', 'sigstop', 'partition'] as const).map((fault) => ({
    name: `cluster_${fault}_nt${timeoutMs}`,
    measure: (seed: number) => measureFailover(fault, timeoutMs, seed),
  })),
]);
