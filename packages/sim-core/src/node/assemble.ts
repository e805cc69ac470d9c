import { Cluster } from '../cluster/cluster.ts';
import { addClusterCommands } from '../cluster/commands.ts';
import type { ClusterRecord } from '../cluster/member.ts';
import { NODES_CONF, type NodesConf } from '../cluster/nodes-conf.ts';
import type { Process } from '../network/host.ts';
import type { Network } from '../network/network.ts';
import { Persistence } from '../persistence/persistence.ts';
import { Replication } from '../replication/replication.ts';
import { useSentinelCommands } from '../sentinel/commands.ts';
import { SENTINEL_CONF, type SentinelConf } from '../sentinel/conf.ts';
import { Sentinel } from '../sentinel/sentinel.ts';
import type { Disk } from '../server/disk.ts';
import type { LuaEngine } from '../server/lua/engine.ts';
import { Server } from '../server/server.ts';
import { configRewriteCommand, REDIS_CONF, type RedisConf } from './redis-conf.ts';

/** What a node is given on an empty disk. Whatever it has saved since comes first. */
export interface Installation {
  readonly conf: RedisConf;
  /** Set on a cluster node. */
  readonly membership?: NodesConf;
  /** Set on a Sentinel. */
  readonly monitor?: SentinelConf;
}

export interface Site {
  readonly network: Network;
  readonly lua: LuaEngine;
  readonly ip: string;
  readonly port: number;
  /** Gets each process that starts here, with all its commands in place. */
  readonly onBoot?: (server: Server) => void;
}

/** One Redis process. It listens from the start; `connect` dials the others, once they listen too. */
export interface RedisNode {
  server: Server;
  connect(): void;
}

export function assemble(site: Site, process: Process, disk: Disk, installation: Installation): RedisNode {
  const { network, lua, ip, port } = site;
  const { monitor } = installation;
  const membership = disk.read(NODES_CONF) ?? installation.membership;
  const { config, replicaOf } = disk.read(REDIS_CONF) ?? installation.conf;
  const mode = membership ? 'cluster' : monitor ? 'sentinel' : 'standalone';
  const server = new Server(network, process, { ip, port, mode, config: { ...config }, lua, disk });
  const master = membership ? masterIn(membership.record, membership.id) : replicaOf;
  server.trace.enter({
    type: 'node.started',
    node: server.name,
    address: server.address,
    master: master ? server.nameAt(`${master.ip}:${master.port}`) : null,
    ...(monitor && { sentinel: true }),
  });
  if (monitor) {
    const sentinel = new Sentinel(server, disk.read(SENTINEL_CONF) ?? monitor);
    useSentinelCommands(sentinel);
    return { server, connect: () => sentinel.connect() };
  }
  const persistence = new Persistence(server);
  const replication = new Replication(server);
  server.commands.add([configRewriteCommand(replication)]);
  const cluster = membership && new Cluster(server, replication, membership);
  addClusterCommands(server, cluster);
  replication.loadFrom(persistence, master !== undefined);
  const connect = (): void => {
    if (cluster) cluster.connect();
    else if (replicaOf) replication.startAsReplica(replicaOf.ip, replicaOf.port);
  };
  return { server, connect };
}

function masterIn({ members }: ClusterRecord, myId: string): RedisConf['replicaOf'] {
  const masterId = members.find(({ id }) => id === myId)?.masterId;
  return members.find(({ id }) => id === masterId);
}
