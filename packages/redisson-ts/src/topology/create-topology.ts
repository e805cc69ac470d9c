import type { Context } from '../transport/context.ts';
import type { Deployment } from '../transport/deployment.ts';
import { ClusterTopology } from './cluster.ts';
import { ReplicatedTopology } from './replicated.ts';
import { SentinelTopology } from './sentinel.ts';
import { SingleTopology } from './single.ts';
import type { Nodes, Topology } from './topology.ts';

export function createTopology(context: Context, nodes: Nodes, deployment: Deployment): Topology {
  const { addresses } = deployment.endpoints;
  switch (deployment.kind) {
    case 'single':
      return new SingleTopology(context, nodes, addresses[0] as string);
    case 'cluster':
      return new ClusterTopology(context, nodes, addresses);
    case 'replicated':
      return new ReplicatedTopology(context, nodes, addresses);
    case 'sentinel':
      return new SentinelTopology(context, nodes, addresses, deployment.masterName);
  }
}
