import type { EventOf, EventType, SimEvent, TraceEvent } from '../../src/events/index.ts';
import { Kernel } from '../../src/kernel/kernel.ts';
import { Process } from '../../src/network/host.ts';
import { Network } from '../../src/network/network.ts';
import { RespClient } from '../../src/network/resp-client.ts';
import { startDeployment } from '../../src/node/deployment.ts';
import type { Topology } from '../../src/node/topology.ts';
import type { Argv, Reply } from '../../src/resp/reply.ts';
import type { DiskFate } from '../../src/server/disk.ts';
import { loadLuaEngine } from '../../src/server/lua/wasmoon.ts';
import type { Server } from '../../src/server/server.ts';

const lua = await loadLuaEngine();

export const STANDALONE: Topology = { kind: 'standalone' };
export const MASTER_AND_REPLICAS: Topology = { kind: 'replication', replicas: 2 };
export const SENTINEL: Topology = { kind: 'sentinel', replicas: 2, sentinels: 3, quorum: 2 };
export const CLUSTER: Topology = { kind: 'cluster', masters: 3, replicas: 1 };

const PATIENCE_MS = 10_000;
const STEP_MS = 0.25;

/** Splits a redis-cli line. Double quotes keep spaces and take JSON's escapes. */
export function splitLine(line: string): string[] {
  return (line.match(/"(?:[^"\\]|\\.)*"|\S+/g) ?? []).map((word) => (word.startsWith('"') ? JSON.parse(word) : word));
}

/** A connection from beside a node, as redis-cli would make it there. Arguments and replies are `Bytes`. */
export class TestConnection {
  /** Replies and pushes that have come and not been read, in order. */
  readonly inbox: Reply[] = [];
  readonly client: RespClient;

  constructor(
    private readonly world: Simulation,
    node: string,
  ) {
    const { host, address } = world.node(node);
    this.client = new RespClient(world.network, new Process(host), address, {
      onPush: (push) => this.inbox.push(push),
    });
  }

  /** Writes commands together, and does not wait. */
  write(...commands: (string | Argv)[]): void {
    const argvs = commands.map((command) => (typeof command === 'string' ? splitLine(command) : command));
    this.client.send(argvs, (reply) => reply === undefined || this.inbox.push(reply));
    this.world.advance(0);
  }

  /** The next reply or push. Time moves on only as far as it takes to come. */
  read(): Reply {
    for (let waitedMs = 0; this.inbox.length === 0; waitedMs += STEP_MS) {
      if (this.client.isClosed) throw new Error('the connection is closed');
      if (waitedMs > PATIENCE_MS) throw new Error('no reply came');
      this.world.advance(STEP_MS);
    }
    return this.inbox.shift() as Reply;
  }

  send(command: string | Argv): Reply {
    this.write(command);
    return this.read();
  }
}

export interface WorldOptions {
  seed?: number;
  config?: Record<string, string>;
  /** Settings of single nodes, over `config`. */
  nodes?: Record<string, Record<string, string>>;
  latencyMs?: number;
  jitterMs?: number;
}

/** A running topology under its caller's control. It needs no test runner; `close` it when done. */
export class Simulation {
  readonly kernel;
  readonly network;
  readonly deployment;
  readonly events: TraceEvent[] = [];
  /** Each node's latest process, by name. */
  readonly servers = new Map<string, Server>();
  /** Tests poll `eventsOf` while they wait, and most of a trace is messages. */
  private readonly eventsByType = new Map<EventType, TraceEvent[]>();
  private readonly defaultConnections = new Map<string, TestConnection>();

  constructor(
    topology: Topology,
    { seed = 1, config = {}, nodes = {}, latencyMs = 1, jitterMs = 0.5 }: WorldOptions = {},
  ) {
    this.kernel = new Kernel<SimEvent>(seed);
    this.kernel.trace.read((event) => this.record(event));
    this.network = new Network(this.kernel, { latencyMs, jitterMs });
    this.deployment = startDeployment(this.network, {
      topology,
      lua,
      configFor: (name) => ({ ...config, ...nodes[name] }),
      onBoot: (server) => this.servers.set(server.name, server),
    });
  }

  close(): void {
    this.deployment.close();
  }

  get names(): string[] {
    return this.deployment.nodes.map(({ name }) => name);
  }

  node(name: string) {
    return this.deployment.node(name);
  }

  crash(name: string): void {
    this.deployment.crash(name);
  }

  restart(name: string, options?: { disk?: DiskFate }): void {
    this.deployment.restart(name, options);
  }

  freeze(name: string): void {
    this.deployment.freeze(name);
  }

  thaw(name: string): void {
    this.deployment.thaw(name);
  }

  join(name: string, replicaOf?: string): void {
    this.deployment.join(name, replicaOf);
  }

  /** Both ways. */
  cut(one: string, other: string): void {
    this.network.cut(one, other);
    this.network.cut(other, one);
  }

  /** Cuts each group off from everyone else. */
  partition(...groups: string[][]): void {
    this.network.partition(groups);
  }

  /** One link, both ways; or, given none, every link. */
  heal(...link: [] | [string, string]): void {
    if (link.length === 0) this.network.healAll();
    else {
      this.network.heal(link[0], link[1]);
      this.network.heal(link[1], link[0]);
    }
  }

  connect(node: string): TestConnection {
    return new TestConnection(this, node);
  }

  /** Sends on the node's default connection, and waits for the reply. */
  send(node: string, command: string | Argv): Reply {
    // Lets the reset arrive, if the node has just crashed.
    this.advance(0);
    const kept = this.defaultConnections.get(node);
    const connection = kept && !kept.client.isClosed ? kept : this.connect(node);
    this.defaultConnections.set(node, connection);
    return connection.send(command);
  }

  advance(ms: number): void {
    this.kernel.advance(ms);
  }

  eventsOf<Type extends EventType>(type: Type): EventOf<Type>[] {
    return [...(this.eventsByType.get(type) ?? [])] as EventOf<Type>[];
  }

  private record(event: TraceEvent): void {
    this.events.push(event);
    const ofType = this.eventsByType.get(event.type);
    if (ofType) ofType.push(event);
    else this.eventsByType.set(event.type, [event]);
  }
}
