import type { NodeView, World } from '@slotscope/sim-core/view';
import { hostName } from '../wording/format.ts';
import { roleName } from '../wording/node-status.ts';

/** The host that the Act panel is aimed at, in the world on show. */
export interface Target {
  world: World;
  host: string;
}

export function hostOptions({ nodes, apps }: World): [name: string, text: string][] {
  return [
    ...[...nodes.values()].map((node): [string, string] => [node.name, `${node.name} · ${roleName(node)}`]),
    ...[...apps.keys()].map((app): [string, string] => [app, hostName(app)]),
  ];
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
