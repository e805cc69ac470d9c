import type { Host } from '../network/host.ts';
import type { Network } from '../network/network.ts';
import type { SentinelConf } from '../sentinel/conf.ts';
import type { DiskFate } from '../server/disk.ts';
import type { LuaEngine } from '../server/lua/engine.ts';
import type { Installation, Site } from './assemble.ts';
import { DeployedNode } from './deployed-node.ts';
import { bareNode, type Founder, newCluster } from './new-cluster.ts';
import { sentinelTuning, serverConfig } from './settings.ts';
import { endpointAt, type Placement, placements, type Topology } from './topology.ts';

export type { DeployedNode };

interface DeploymentOptions {
  topology: Topology;
  lua: LuaEngine;
  /** Settings by Redis's names, with values as CONFIG SET takes them. */
  configFor(name: string): Record<string, string>;
  firstPort?: number;
  onBoot?: Site['onBoot'];
}

/** The nodes of a run, and what can befall their processes. */
export class Deployment {
  /** In port order. */
  readonly nodes: DeployedNode[] = [];
  private readonly placements: Placement[];

  constructor(
    private readonly network: Network,
    private readonly options: DeploymentOptions,
  ) {
    const { topology } = options;
    this.placements = placements(topology);
    const hosts = this.placements.map(({ name }) => network.addHost(name, 'node'));
    const isFormed = topology.kind === 'cluster' && topology.formed !== false;
    const founders = isFormed ? hosts.map((host) => this.founder(host)) : [];
    const record = newCluster(
      founders.map((founder, index) => ({
        ...founder,
        masterId: founders.find(({ name }) => name === this.placements[index]?.master)?.id ?? null,
      })),
    );
    const installed = hosts.map((host, index) => {
      const id = founders[index]?.id;
      const installation = id
        ? { conf: this.conf(host.name), membership: { id, record } }
        : this.freshInstallation(host);
      return { host, installation };
    });
    const sentinels = installed.flatMap(({ host, installation: { monitor } }) =>
      monitor ? [{ id: monitor.id, ...this.endpointOf(host.name) }] : [],
    );
    for (const { host, installation } of installed) this.add(host, this.acquainted(installation, sentinels));
    // Sentinels start last, and find the replicas in sync.
    for (const areSentinels of [false, true]) {
      const nodes = this.nodes.filter(({ isSentinel }) => isSentinel === areSentinels);
      network.setUp(() => {
        for (const connect of nodes.map((node) => node.boot())) connect();
      });
    }
  }

  node(name: string): DeployedNode {
    const node = this.nodes.find((candidate) => candidate.name === name);
    if (!node) throw new Error(`no node is named ${name}`);
    return node;
  }

  /** As kill -9: its host resets its connections, and refuses new ones. */
  crash(name: string): void {
    this.node(name).crash();
  }

  /** Crashes it first, if it is running. */
  restart(name: string, { disk }: { disk?: DiskFate } = {}): void {
    const node = this.node(name);
    node.crash();
    if (disk === 'power-cut') node.dropUnsynced();
    if (disk === 'lost') node.replaceDisk(this.freshInstallation(node.host));
    node.boot()();
  }

  /** As SIGSTOP. Freezes add up; the returned function undoes this one. */
  freeze(name: string): () => void {
    return this.node(name).process.freeze();
  }

  /** Undoes every freeze. */
  thaw(name: string): void {
    this.node(name).process.thaw();
  }

  /** Starts an empty node on the next port. In a cluster it knows nobody, and `replicaOf` is left to commands. */
  join(name: string, replicaOf?: string): DeployedNode {
    this.placements.push({ name, master: replicaOf ?? null });
    const host = this.network.addHost(name, 'node');
    const node = this.add(host, this.freshInstallation(host));
    node.boot()();
    return node;
  }

  close(): void {
    for (const node of this.nodes) node.close();
  }

  private add(host: Host, installation: Installation): DeployedNode {
    const { network, options } = this;
    const site = { network, lua: options.lua, onBoot: options.onBoot, ...this.endpointOf(host.name) };
    const node = new DeployedNode(host, site, installation);
    this.nodes.push(node);
    return node;
  }

  /** A cluster node gets a new id, and knows only itself. */
  private freshInstallation(host: Host): Installation {
    const { topology } = this.options;
    const { name } = host;
    if (topology.kind === 'cluster') {
      const founder = this.founder(host);
      return { conf: this.conf(name), membership: { id: founder.id, record: bareNode(founder) } };
    }
    const placement = this.placements.find((candidate) => candidate.name === name);
    if (topology.kind === 'sentinel' && placement?.sentinel) {
      return { conf: this.conf(name), monitor: this.sentinelConf(host, topology.quorum) };
    }
    return { conf: this.conf(name, placement?.master) };
  }

  /** It has a new id, and knows only the first master's address. */
  private sentinelConf({ name, random }: Host, quorum: number): SentinelConf {
    return {
      id: random.id(),
      settings: { ...sentinelTuning(this.options.configFor(name)), quorum },
      master: this.endpointOf('M'),
      replicas: [],
      peers: [],
      currentEpoch: 0,
      configEpoch: 0,
      voteEpoch: 0,
    };
  }

  /** A Sentinel of a formed system has already discovered the replicas and the other Sentinels. */
  private acquainted(installation: Installation, sentinels: SentinelConf['peers']): Installation {
    const { monitor } = installation;
    if (!monitor) return installation;
    const replicas = this.placements.filter(({ master }) => master).map(({ name }) => this.endpointOf(name));
    const peers = sentinels.filter(({ id }) => id !== monitor.id);
    return { ...installation, monitor: { ...monitor, replicas, peers } };
  }

  private conf(name: string, master?: string | null): Installation['conf'] {
    return {
      config: serverConfig(this.options.configFor(name)),
      replicaOf: master ? this.endpointOf(master) : undefined,
    };
  }

  private founder({ name, random }: Host): Founder {
    return { id: random.id(), name, ...this.endpointOf(name), masterId: null };
  }

  private endpointOf(name: string): { ip: string; port: number } {
    const index = this.placements.findIndex((placement) => placement.name === name);
    if (index < 0) throw new Error(`no node is named ${name}`);
    return endpointAt(index, this.options.firstPort);
  }
}

/** Starts every node of a topology. When it returns, at time zero, the system is formed, synced and quiet. */
export function startDeployment(network: Network, options: DeploymentOptions): Deployment {
  return new Deployment(network, options);
}
