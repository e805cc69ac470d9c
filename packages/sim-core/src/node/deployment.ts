import { Cluster } from '../cluster/cluster.ts';
import { addClusterCommands } from '../cluster/commands.ts';
import type { ClusterRecord } from '../cluster/member.ts';
import { type Host, Process } from '../network/host.ts';
import type { Network } from '../network/network.ts';
import { Replication } from '../replication/replication.ts';
import { createConfig } from '../server/config.ts';
import type { LuaEngine } from '../server/lua/engine.ts';
import { Server } from '../server/server.ts';
import { newCluster } from './new-cluster.ts';
import { type Placement, placements, type Topology } from './topology.ts';

const IP = '127.0.0.1';
const FIRST_PORT = 7000;
const NODE_ID_DIGITS = 40;

interface DeploymentOptions {
  topology: Topology;
  lua: LuaEngine;
  /** Settings by Redis's names, with values as CONFIG SET takes them. */
  configFor(name: string): Record<string, string>;
}

export interface DeployedNode {
  readonly name: string;
  readonly address: string;
  readonly host: Host;
  readonly process: Process;
}

export interface Deployment {
  /** In port order. */
  readonly nodes: readonly DeployedNode[];
  /** Frees the Lua interpreters. */
  close(): void;
}

interface Site extends Placement {
  host: Host;
  port: number;
  id: string;
}

/** One Redis process. It listens from the start; `connect` dials the others, once they listen too. */
interface RedisNode {
  server: Server;
  connect(): void;
}

function assemble(
  network: Network,
  { lua, configFor }: DeploymentOptions,
  { name, host, port, id }: Site,
  master: Site | undefined,
  record: ClusterRecord | undefined,
): RedisNode {
  const mode = record ? 'cluster' : 'standalone';
  const config = createConfig(configFor(name));
  const server = new Server(network, new Process(host), { ip: IP, port, mode, config, lua });
  server.trace.emit({ type: 'node.started', node: name, address: server.address, master: master?.name ?? null });
  const replication = new Replication(server);
  const cluster = record && new Cluster(server, replication, record, id);
  addClusterCommands(server, cluster);
  const connect = (): void => {
    if (cluster) cluster.connect();
    else if (master) replication.follow(IP, master.port);
  };
  return { server, connect };
}

/** Starts every node of a topology. When it returns, at time zero, the system is formed, synced and quiet. */
export function startDeployment(network: Network, options: DeploymentOptions): Deployment {
  const sites = placements(options.topology).map((placement, index): Site => {
    const host = network.addHost(placement.name, 'node');
    return { ...placement, host, port: FIRST_PORT + index, id: host.random.hex(NODE_ID_DIGITS) };
  });
  const masterOf = ({ master }: Site): Site | undefined => sites.find(({ name }) => name === master);
  const founders = sites.map((site) => {
    const { id, name, port } = site;
    return { id, name, ip: IP, port, masterId: masterOf(site)?.id ?? null };
  });
  const record = options.topology.kind === 'cluster' ? newCluster(founders) : undefined;

  const servers = network.setUp(() => {
    const nodes = sites.map((site) => assemble(network, options, site, masterOf(site), record));
    for (const node of nodes) node.connect();
    return nodes.map(({ server }) => server);
  });
  return {
    nodes: servers.map(({ name, address, host, process }) => ({ name, address, host, process })),
    close: () => {
      for (const { scripts } of servers) scripts.flush();
    },
  };
}
