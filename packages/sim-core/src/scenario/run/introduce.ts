import type { Network } from '../../network/network.ts';
import type { DeployedNode } from '../../node/deployment.ts';
import { say } from '../text/say.ts';
import { NodeConsole } from './console.ts';
import { StepFailure, sleep } from './tasks.ts';

const POLL_MS = 1000;

/** As `redis-cli --cluster add-node`: the new node meets a member, and once it knows `master`, replicates it. */
export async function introduce(
  network: Network,
  nodes: readonly DeployedNode[],
  newcomer: DeployedNode,
  master: DeployedNode | undefined,
): Promise<void> {
  const member = master ?? nodes.find((node) => node !== newcomer && node.process.alive);
  if (!member) throw new StepFailure(say('noneToMeet')`No node is running for ${newcomer.name} to meet`);
  const own = new NodeConsole(network, newcomer);
  const other = new NodeConsole(network, member);
  try {
    await own.ask(['CLUSTER', 'MEET', ...member.address.split(':')]);
    if (!master) return;
    const id = String(await other.ask(['CLUSTER', 'MYID']));
    do await sleep(own.process, POLL_MS);
    while (!String(await own.ask(['CLUSTER', 'NODES'])).includes(id));
    await own.ask(['CLUSTER', 'REPLICATE', id]);
  } finally {
    own.close();
    other.close();
  }
}
