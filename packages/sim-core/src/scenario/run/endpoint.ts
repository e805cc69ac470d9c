import type { DeployedNode } from '../../node/deployment.ts';
import type { Topology } from '../../node/topology.ts';

/** Where an app finds Redis. */
export type Endpoint =
  | { url: string }
  | { cluster: string[] }
  | { master: string; replicas: string[] }
  | { sentinels: string[]; masterName: string };

/** From the nodes of time zero, as an app's own settings would list them. */
export function endpointOf({ kind }: Topology, nodes: readonly DeployedNode[]): Endpoint {
  const urlOf = ({ address }: DeployedNode): string => `redis://${address}`;
  const [first = '', ...others] = nodes.map(urlOf);
  switch (kind) {
    case 'cluster':
      return { cluster: [first, ...others] };
    case 'sentinel':
      return { sentinels: nodes.filter(({ isSentinel }) => isSentinel).map(urlOf), masterName: 'mymaster' };
    case 'replication':
      return { master: first, replicas: others };
    default:
      return { url: first };
  }
}
