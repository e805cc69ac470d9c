import type { NodeView, World } from '@slotscope/sim-core/view';

/** The host that the Act panel is aimed at, in the world on show. */
export interface Target {
  world: World;
  host: string;
}

export function hostsOf({ nodes, apps }: World): string[] {
  return [...nodes.keys(), ...apps.keys()];
}

export function runningMasters({ nodes }: World): NodeView[] {
  return [...nodes.values()].filter(
    ({ master, watching, status }) => master === null && !watching && status !== 'crashed',
  );
}

/** The target itself, or its master, or else any master that runs. */
export function masterNear({ world, host }: Target): NodeView | undefined {
  const masters = runningMasters(world);
  const wanted = world.nodes.get(host)?.master ?? host;
  return masters.find(({ name }) => name === wanted) ?? masters[0];
}
