import type { ConnectionUse, Operation, Route } from 'redisson-ts/core';
import type { HoldDetails, SynchronizerEvent, ValuePreview } from '../events/index.ts';
import { type SlotTable, slotTable } from './slot-table.ts';

export interface KeyView {
  value: ValuePreview;
  expiresAt: number | null;
}

interface MemberView {
  master: string | null;
  configEpoch: number;
  pongAt?: number;
}

type HostStatus = 'up' | 'crashed' | 'frozen';

export type Suspicion = 'PFAIL' | 'FAIL' | 'SDOWN' | 'ODOWN';

/** A replica's bid to become master, or a Sentinel's to lead a failover. */
interface ElectionView {
  stage: 'waiting' | 'asking' | 'won';
  voters: string[];
}

export interface NodeView {
  name: string;
  address: string;
  status: HostStatus;
  /** The first master of the data that it serves, which outlasts failovers. */
  shard: string;
  /** Set for a Sentinel: the master that it watches. */
  watching?: { master: string; epoch: number };
  /** What it holds against other nodes. */
  suspicions: Map<string, Suspicion>;
  election?: ElectionView;
  clusterDown: boolean;
  backlog?: { sizeBytes: number; firstOffset: number };
  master: string | null;
  currentEpoch: number;
  /** What this node believes of every node, itself included. Empty outside a cluster. */
  members: Map<string, MemberView>;
  /** Who this node believes has each slot. */
  slots: SlotTable;
  /** Slot to the node at the other end of the move. */
  migrating: Map<number, string>;
  importing: Map<number, string>;
  /** By `keyName`, least recently written first. */
  keys: Map<string, KeyView>;
  offset: number;
  /** Replica to the offset that it last acknowledged. */
  acked: Map<string, number>;
  /** Replica to the offset of the snapshot that it is being sent, until it acknowledges anything. */
  syncingFrom: Map<string, number>;
  masterLinkUp: boolean;
}

/** One task's dealings with one lock, as its app knows them. */
export interface TaskView extends HoldDetails {
  lock: string;
  owner: string;
  /** The nodes that have granted a RedLock. */
  nodes?: string[];
  /** Whether any node has refused it. */
  wasRefused?: boolean;
  state: 'waiting' | 'holding' | 'abandoned' | 'lost';
  /** Between `hold.began` and `hold.left`, which a task that ignores a loss outlasts its lock by. */
  working?: boolean;
  holdCount: number;
  /** Not above zero for what never expires. */
  ttlMs: number;
  /** When the TTL that the app last heard of runs out. */
  expiresAt: number;
  renewal: 'lease' | 'watchdog' | 'failing' | 'stopped';
}

export interface RequestView {
  request: number;
  operation: Operation;
  key?: string;
  slot?: number;
  attempt?: { node: string; route: Route; use: ConnectionUse };
  finished: boolean;
}

export interface AppView {
  name: string;
  status: HostStatus;
  /** Its client failed to start, and has loaded no topology since. */
  cannotConnect?: boolean;
  /** Outside a cluster: the node that it takes for the master. */
  master?: string;
  /** Empty until loaded, and for a client that keeps no cache. */
  slots: SlotTable;
  connections: { node: string; use: ConnectionUse }[];
  /** By `claimOf`. */
  tasks: Map<string, TaskView>;
  /** How many of its tasks are in a `work` entry. */
  working: number;
  /** By task: the waits at a latch or a limiter. */
  waits: Map<number, SynchronizerEvent>;
  /** Its latest dealing with a latch or a limiter, unless a lock has come since. */
  synchronized?: SynchronizerEvent;
  /** By limiter: how many permits it has had. */
  grants: Map<string, number>;
  /** The latest one that the app's own code, or its watchdog, asked for. */
  request?: RequestView;
}

export interface MigrationView {
  slot: number;
  from: string;
  to: string;
  keysMoved: number;
}

/** Everything at one moment. Only readers of the trace see this much; no node does. */
export interface World {
  nodes: Map<string, NodeView>;
  apps: Map<string, AppView>;
  cuts: { from: string; to: string }[];
  slowLinks: { from: string; to: string; latencyMs: number }[];
  /** By host: how far ahead its wall clock is, in milliseconds. */
  skews: Map<string, number>;
  migrations: MigrationView[];
}

export function emptyWorld(): World {
  return { nodes: new Map(), apps: new Map(), cuts: [], slowLinks: [], skews: new Map(), migrations: [] };
}

export function configEpochOf(node: NodeView): number | undefined {
  return node.members.get(node.name)?.configEpoch;
}

/** Who really has each slot: the master that claims it, or of two that do, the one with the higher configEpoch. */
export function trueSlots(world: World): SlotTable {
  const claims = [...world.nodes.values()]
    .sort((a, b) => (configEpochOf(a) ?? 0) - (configEpochOf(b) ?? 0))
    .flatMap((node) => node.slots.filter((run) => run.node === node.name));
  return slotTable(claims.map(({ first, last, node }) => ({ slots: [first, last], node })));
}

/** Bytes of its master's stream that a replica has yet to apply. */
export function replicaLag(world: World, replica: NodeView): number {
  return (world.nodes.get(replica.master ?? '')?.offset ?? replica.offset) - replica.offset;
}

export function isCluster(world: World): boolean {
  return [...world.nodes.values()].some(({ members }) => members.size > 0);
}

/** The world with each node in the role that `believer` takes it to have. */
export function asBelievedBy(world: World, believer: NodeView): World {
  const nodes = [...world.nodes].map(([name, node]): [string, NodeView] => {
    const belief = believer.members.get(name);
    return [name, belief ? { ...node, master: belief.master } : node];
  });
  return { ...world, nodes: new Map(nodes) };
}

/** The groups of hosts that can reach one another, through others if need be. More than one is a partition. */
export function sidesOf({ nodes, apps, cuts }: World): string[][] {
  const isCut = new Set(cuts.map(({ from, to }) => `${from} ${to}`));
  const unplaced = new Set([...nodes.keys(), ...apps.keys()]);
  const sides: string[][] = [];
  for (const first of unplaced) {
    const side = [first];
    unplaced.delete(first);
    for (const host of side) {
      const reached = [...unplaced].filter((other) => !isCut.has(`${host} ${other}`) || !isCut.has(`${other} ${host}`));
      for (const other of reached) unplaced.delete(other);
      side.push(...reached);
    }
    sides.push(side);
  }
  return sides;
}
