import type { SimKernel } from '../events/index.ts';
import type { Random } from '../kernel/random.ts';
import type { Host, Process } from '../network/host.ts';
import type { Network } from '../network/network.ts';
import { display } from '../resp/bytes.ts';
import { STORE_COMMANDS } from '../store/commands.ts';
import { Databases } from '../store/databases.ts';
import type { Keyspace } from '../store/keyspace.ts';
import { Upkeep } from '../store/upkeep.ts';
import { BlockedPops } from './blocked-pops.ts';
import { Changes } from './changes.ts';
import { Channels } from './channels.ts';
import type { Client } from './client.ts';
import { CommandTable } from './command-table.ts';
import { BLOCKING_POP_COMMANDS } from './commands/blocking-pops.ts';
import { CLIENT_COMMANDS } from './commands/client.ts';
import { COMMAND_COMMANDS } from './commands/command.ts';
import { CONFIG_COMMANDS } from './commands/config.ts';
import { CONNECTION_COMMANDS } from './commands/connection.ts';
import { HELLO_COMMANDS } from './commands/hello.ts';
import { INFO_COMMAND } from './commands/info.ts';
import { PUBSUB_COMMANDS } from './commands/pubsub.ts';
import { scriptingCommands } from './commands/scripting.ts';
import { TRANSACTION_COMMANDS } from './commands/transactions.ts';
import type { Config } from './config.ts';
import type { Connection } from './connection.ts';
import { Cron } from './cron.ts';
import type { Disk } from './disk.ts';
import { Hooks } from './hooks.ts';
import type { LuaEngine } from './lua/engine.ts';
import { MemoryLimit } from './memory-limit.ts';
import { Scripts } from './scripts.ts';
import { type ClientSocket, SimulatedConnection } from './simulated-connection.ts';
import { Stats } from './stats.ts';
import { Watches } from './watches.ts';
import { WritePause } from './write-pause.ts';

interface ServerOptions {
  ip: string;
  port: number;
  mode: 'standalone' | 'cluster' | 'sentinel';
  config: Config;
  lua: LuaEngine;
  disk: Disk;
}

/** A lone Redis process. Replication and the cluster attach through `hooks`, `commands` and `cron`. */
export class Server {
  readonly host: Host;
  readonly name: string;
  readonly trace: SimKernel['trace'];
  readonly config: Config;
  readonly disk: Disk;
  readonly runId: string;
  readonly startedMs: number;
  /** Apart from the host's stream, so that a RANDOMKEY does not reshuffle the gossip. */
  readonly commandRandom: Random;
  readonly hooks = new Hooks();
  readonly commands = new CommandTable();
  readonly changes = new Changes(this);
  readonly databases: Databases;
  /** Database 0, which is all that a cluster has. */
  readonly keyspace: Keyspace;
  readonly watches = new Watches();
  readonly channels = new Channels(this);
  readonly blockedPops = new BlockedPops(this);
  readonly writePause = new WritePause(this);
  readonly connections = new Set<Connection>();
  readonly stats = new Stats();
  readonly scripts: Scripts;
  readonly cron: Cron;
  readonly memoryLimit: MemoryLimit;
  private nextClientId = 1;

  constructor(
    readonly network: Network,
    readonly process: Process,
    readonly options: ServerOptions,
  ) {
    this.host = process.host;
    this.name = this.host.name;
    this.trace = process.kernel.trace;
    this.config = options.config;
    this.disk = options.disk;
    this.databases = new Databases(this.changes, options.mode === 'cluster');
    this.keyspace = this.databases.at(0);
    this.memoryLimit = new MemoryLimit(this);
    this.runId = this.host.random.id();
    this.startedMs = this.host.wallMs;
    this.commandRandom = process.kernel.random(`commands of ${this.runId}`);
    this.scripts = new Scripts(options.lua, (sha, body) =>
      this.trace.emit({ type: 'script.loaded', node: this.name, sha, source: display(body) }),
    );
    this.cron = new Cron(process, this.config);

    this.commands.add([
      ...STORE_COMMANDS,
      ...BLOCKING_POP_COMMANDS,
      ...CONNECTION_COMMANDS,
      ...HELLO_COMMANDS,
      ...CLIENT_COMMANDS,
      ...COMMAND_COMMANDS,
      ...CONFIG_COMMANDS,
      INFO_COMMAND,
      ...TRANSACTION_COMMANDS,
      ...PUBSUB_COMMANDS,
      ...scriptingCommands(this.scripts),
    ]);
    const upkeep = new Upkeep(this.databases);
    this.cron.every(0, () => {
      upkeep.tick();
      this.memoryLimit.report();
    });
    this.cron.every(0, () => this.closeIdleConnections());
    process.onCrash(() => this.scripts.flush());
    network.listen(process, this.address, (socket: ClientSocket) => new SimulatedConnection(this, socket));
  }

  get address(): string {
    return `${this.options.ip}:${this.options.port}`;
  }

  /** Redis measures idleness and lag on this coarse clock. */
  get wallSeconds(): number {
    return Math.floor(this.host.wallMs / 1000);
  }

  /** The name of the node at `address`, for the trace. An address where nobody ever listened stands for itself. */
  nameAt(address: string): string {
    return this.network.hostAt(address)?.name ?? address;
  }

  /** Returns the id of the new connection's client. */
  admit(connection: Connection): number {
    this.connections.add(connection);
    this.stats.connections++;
    return this.nextClientId++;
  }

  /** Nodes need none of each other, as if each had the right `masterauth` or `auth-pass`. */
  needsPassword({ isAuthenticated, connection }: Client): boolean {
    if (isAuthenticated || !connection || this.config.requirepass === '') return false;
    return connection.remote.kind === 'app' || connection.remote === this.host;
  }

  forget(connection: Connection): void {
    this.connections.delete(connection);
    this.watches.clear(connection.client);
    this.channels.forget(connection.client);
  }

  private closeIdleConnections(): void {
    const { timeout } = this.config;
    if (timeout === 0) return;
    for (const connection of this.connections) {
      const { client } = connection;
      // A blocked client's idleness starts with its reply.
      if (connection.isBlocked) client.activeSeconds = this.wallSeconds;
      if (this.wallSeconds - client.activeSeconds > timeout && !this.channels.isSubscriber(client)) connection.close();
    }
  }
}
