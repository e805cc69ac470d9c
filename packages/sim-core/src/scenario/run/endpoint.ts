import type { DeployedNode } from '../../node/deployment.ts';
import type { Topology } from '../../node/topology.ts';

/** Where an app finds Redis. */
export type Endpoint =
  | { url: string }
  | { cluster: string[] }
  | { master: string; replicas: string[] }
  | { sentinels: string[]; masterName: string };

const urlOf = ({ address }: DeployedNode): string => `redis://${address}`;

/** One node of a RedLock, for which each app keeps a client. */
export interface Member {
  node: string;
  position: number;
  endpoint: Endpoint;
}

/** Only independent nodes can make a RedLock. */
export function membersOf({ kind }: Topology, nodes: readonly DeployedNode[]): Member[] {
  if (kind !== 'independent') return [];
  return nodes.map((node, position) => ({ node: node.name, position, endpoint: { url: urlOf(node) } }));
}

/** From the nodes of time zero, as an app's own settings would list them. */
export function endpointOf({ kind }: Topology, nodes: readonly DeployedNode[]): Endpoint {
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
