import { type Argv, CommandError, OK, type Reply } from '../resp/reply.ts';
import { argument, type Command } from '../server/command.ts';
import type { Server } from '../server/server.ts';
import type { Cluster } from './cluster.ts';
import { clusterInfo, clusterNodes, clusterShards, clusterSlots, nodesLine } from './introspection.ts';
import { MEMBER_COMMANDS } from './member-commands.ts';
import { migrateCommand } from './migrate.ts';
import { type ClusterCall, knownMember, SLOT_COMMANDS } from './slot-commands.ts';
import { slotOf } from './slot-keys.ts';

function replicas({ cluster }: ClusterCall, argv: Argv): Reply {
  const master = knownMember(cluster, argument(argv, 2));
  if (master.role === 'replica') throw new CommandError('ERR The specified node is not a master');
  return cluster.table.replicasOf(master).map((replica) => nodesLine(cluster, replica));
}

function clientMode(mode: 'asking' | 'readOnly', change: 'add' | 'delete'): Command<ClusterCall>['run'] {
  return ({ cluster, client }) => {
    cluster.router[mode][change](client);
    return OK;
  };
}

const CLUSTER_COMMANDS: readonly Command<ClusterCall>[] = [
  ...SLOT_COMMANDS,
  ...MEMBER_COMMANDS,
  { name: 'cluster|info', arity: 2, syntax: '', flags: ['stale'], run: ({ cluster }) => clusterInfo(cluster) },
  { name: 'cluster|nodes', arity: 2, syntax: '', flags: ['stale'], run: ({ cluster }) => clusterNodes(cluster) },
  { name: 'cluster|slots', arity: 2, syntax: '', flags: ['stale'], run: ({ cluster }) => clusterSlots(cluster) },
  { name: 'cluster|shards', arity: 2, syntax: '', flags: ['stale'], run: ({ cluster }) => clusterShards(cluster) },
  { name: 'cluster|myid', arity: 2, syntax: '', flags: ['stale'], run: ({ cluster }) => cluster.table.myself.id },
  { name: 'cluster|keyslot', arity: 3, syntax: 'key', flags: ['stale'], run: (_, argv) => slotOf(argument(argv, 2)) },
  { name: 'cluster|replicas', arity: 3, syntax: 'node-id', flags: ['stale'], run: replicas },
  { name: 'cluster|slaves', arity: 3, syntax: 'node-id', flags: ['stale'], run: replicas },
  { name: 'asking', arity: 1, syntax: '', flags: [], run: clientMode('asking', 'add') },
  { name: 'readonly', arity: 1, syntax: '', flags: ['stale'], run: clientMode('readOnly', 'add') },
  { name: 'readwrite', arity: 1, syntax: '', flags: ['stale'], run: clientMode('readOnly', 'delete') },
];

/** A node outside a cluster knows these commands too. It can MIGRATE, and refuses the rest. */
export function addClusterCommands(server: Server, cluster: Cluster | undefined): void {
  server.commands.add([migrateCommand(server, cluster?.openSlots)]);
  server.commands.addFor(CLUSTER_COMMANDS, (call) => {
    if (!cluster) throw new CommandError('ERR This instance has cluster support disabled');
    return Object.assign(call, { cluster });
  });
}
