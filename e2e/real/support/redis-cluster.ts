import { onTestFinished } from 'vitest';
import { type Defer, type RedisNode, startNode, untilInSync } from './redis-node.ts';
import { LOOPBACK } from './redis-server.ts';
import { until } from './until.ts';

export interface ClusterNode extends RedisNode {
  id: string;
}

type Three<Item> = [Item, Item, Item];

export interface RedisCluster {
  /** In slot order, with the ranges that `redis-cli --cluster create` gives them. */
  masters: Three<ClusterNode>;
  /** Each follows the master at the same index. */
  replicas: Three<ClusterNode>;
  urls: string[];
  stop(): Promise<void>;
}

const SLOT_RANGES = [
  [0, 5460],
  [5461, 10922],
  [10923, 16383],
];
const NODE_COUNT = SLOT_RANGES.length * 2;

/** Starts three masters and three replicas, and resolves once all agree on the slots and the replicas are in sync. */
export async function startCluster(config: Record<string, string> = {}): Promise<RedisCluster> {
  const nodes: ClusterNode[] = [];
  const stops: (() => Promise<void>)[] = [];
  const stop = async (): Promise<void> => {
    await Promise.all(stops.map((stopNode) => stopNode()));
  };
  try {
    while (nodes.length < NODE_COUNT) nodes.push(await startClusterNode((stopNode) => stops.push(stopNode), config));
    const masters = nodes.slice(0, SLOT_RANGES.length) as Three<ClusterNode>;
    const replicas = nodes.slice(SLOT_RANGES.length) as Three<ClusterNode>;
    await assignSlots(masters);
    await introduce(nodes);
    await Promise.all(replicas.map((replica, index) => replicate(replica, masters[index] as ClusterNode)));
    await untilAll(nodes, 'the cluster is formed', async ({ admin }) => {
      const replicaCount = String(await admin.cluster('NODES')).match(/slave/g)?.length;
      return replicaCount === replicas.length && (await admin.cluster('INFO')).includes('cluster_state:ok');
    });
    return { masters, replicas, urls: masters.map(({ url }) => url), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** A cluster of one master, which is quick to form. It is stopped when the test ends. */
export async function startLoneCluster(config: Record<string, string> = {}): Promise<ClusterNode> {
  const node = await startClusterNode(onTestFinished, { 'cluster-announce-ip': LOOPBACK, ...config });
  await node.admin.call('CLUSTER', 'ADDSLOTSRANGE', 0, 16383);
  await until('the cluster is up', async () => (await node.admin.cluster('INFO')).includes('cluster_state:ok'));
  return node;
}

async function startClusterNode(defer: Defer, config: Record<string, string>): Promise<ClusterNode> {
  const node = await startNode(defer, { 'cluster-enabled': 'yes', 'repl-diskless-sync': 'no', ...config });
  return { ...node, id: await node.admin.cluster('MYID') };
}

function untilAll(nodes: ClusterNode[], what: string, holds: (node: ClusterNode) => Promise<boolean>): Promise<void> {
  return until(what, async () => (await Promise.all(nodes.map(holds))).every(Boolean));
}

async function assignSlots(masters: ClusterNode[]): Promise<void> {
  for (const [index, { admin }] of masters.entries()) {
    await admin.call('CLUSTER', 'ADDSLOTSRANGE', ...(SLOT_RANGES[index] as number[]));
    await admin.cluster('SET-CONFIG-EPOCH', index + 1);
  }
}

/** Every pair meets, which is quicker than waiting for gossip. */
async function introduce(nodes: ClusterNode[]): Promise<void> {
  for (const [index, node] of nodes.entries()) {
    const [, busPort] = (await node.admin.config('GET', 'cluster-port')) as [string, string];
    for (const { admin } of nodes.slice(0, index)) await admin.call('CLUSTER', 'MEET', LOOPBACK, node.port, busPort);
  }
  await untilAll(nodes, 'the nodes know each other', async ({ admin }) => {
    const known = String(await admin.cluster('NODES'));
    return nodes.every(({ id }) => known.includes(id));
  });
}

async function replicate(replica: ClusterNode, master: ClusterNode): Promise<void> {
  await replica.admin.cluster('REPLICATE', master.id);
  await untilInSync(master, replica);
}

/** The stages of `redis-cli --cluster reshard` for one slot, for a test to take one at a time. */
export class SlotMigration {
  readonly #slot: number;
  readonly #source: ClusterNode;
  readonly #target: ClusterNode;

  constructor(slot: number, source: ClusterNode, target: ClusterNode) {
    this.#slot = slot;
    this.#source = source;
    this.#target = target;
  }

  async begin(): Promise<void> {
    await this.#target.admin.cluster('SETSLOT', this.#slot, 'IMPORTING', this.#source.id);
    await this.#source.admin.cluster('SETSLOT', this.#slot, 'MIGRATING', this.#target.id);
  }

  async moveKeys(): Promise<void> {
    for (;;) {
      const [key] = await this.#source.admin.cluster('GETKEYSINSLOT', this.#slot, 1);
      if (key === undefined) return;
      await this.#source.admin.call('MIGRATE', LOOPBACK, this.#target.port, '', 0, 10_000, 'KEYS', key);
    }
  }

  async finish(): Promise<void> {
    for (const { admin } of [this.#target, this.#source]) {
      await admin.cluster('SETSLOT', this.#slot, 'NODE', this.#target.id);
    }
  }
}
