import type { Scenario } from '@slotscope/sim-core';
import type { NodeView, World } from '@slotscope/sim-core/view';

/** The first name that no host has. Hosts that arrive later in the run have their names already. */
export function firstFreeName(world: World, { steps, apps }: Scenario, nameOf: (number: number) => string): string {
  const joiners = steps.flatMap((step) => (step.action === 'join' ? step.host : []));
  const taken = [...world.nodes.keys(), ...joiners, ...apps.map(({ name }) => name)].map((name) => name.toLowerCase());
  let number = 1;
  while (taken.includes(nameOf(number).toLowerCase())) number++;
  return nameOf(number);
}

/** The step that adds a replica, named as the topology would name it. */
export function replicaStep(world: World, scenario: Scenario, master: NodeView): Record<string, unknown> {
  const stem = scenario.topology.kind === 'cluster' ? master.shard : 'R';
  return { join: firstFreeName(world, scenario, (number) => `${stem}${number}`), replicaOf: master.name };
}
