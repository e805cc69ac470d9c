import type { SimEvent } from '../events/index.ts';
import { Kernel } from '../kernel/kernel.ts';
import { Process } from '../network/host.ts';
import { Network } from '../network/network.ts';
import { assemble } from '../node/assemble.ts';
import type { Bytes } from '../resp/bytes.ts';
import type { Argv } from '../resp/reply.ts';
import type { TypedReply } from '../resp/typed-reply.ts';
import { createConfig } from '../server/config.ts';
import { Disk } from '../server/disk.ts';
import type { LuaEngine } from '../server/lua/engine.ts';
import type { Server } from '../server/server.ts';
import type { Keyspace } from '../store/keyspace.ts';
import type { Value } from '../store/value.ts';
import { BenchConnection } from './bench-connection.ts';

/** What was done about a command that would have left the one client stuck. */
export type Rescue = 'timed-out' | 'reconnected';

const SEED = 1;

const NO_LUA: LuaEngine = {
  createInterpreter() {
    throw new Error('this workbench was given no Lua');
  },
};

/** One node and one client of it. Time stands still, except in `cron`. */
export class Workbench {
  readonly server: Server;
  /** Of the last command. */
  rescue: Rescue | undefined;
  private connection: BenchConnection;
  private ticks = 0;

  constructor(lua = NO_LUA, config = createConfig({})) {
    const kernel = new Kernel<SimEvent>(SEED);
    kernel.trace.isDetailed = false;
    kernel.trace.isHashed = false;
    const network = new Network(kernel, { latencyMs: 0, jitterMs: 0 });
    const process = new Process(network.addHost('node', 'node'));
    const site = { network, lua, ip: '127.0.0.1', port: 6379 };
    this.server = assemble(site, process, new Disk(), { conf: { config, replicaOf: undefined } }).server;
    this.server.cron.every(0, () => this.ticks++);
    this.connection = new BenchConnection(this.server);
  }

  /** The selected database. */
  get keyspace(): Keyspace {
    return this.server.databases.at(this.connection.client.db);
  }

  /** Counts as no use of the key, and neither expires it nor moves a bucket. */
  valueOf(key: Bytes): Value | undefined {
    return this.keyspace.contents.entries.peek(key)?.value;
  }

  /** The first key that a command names. A command that Redis would not accept names none. */
  keyOf(argv: Argv): Bytes | undefined {
    const resolved = this.server.commands.resolve(argv);
    return 'keys' in resolved ? resolved.keys[0] : undefined;
  }

  /** Never waits: no other client could end the wait. A command that gets no reply gives nil. */
  run(argv: Argv): TypedReply {
    this.rescue = undefined;
    let reply = this.connection.send(argv);
    if (this.connection.isBlocked) {
      this.rescue = 'timed-out';
      reply = this.connection.timeOut();
    }
    if (!this.connection.isUsable) this.reconnect();
    return reply ?? null;
  }

  /** Lets time pass until the cron has run once more: a tenth of a second, at the default `hz`. */
  cron(): void {
    const { kernel } = this.server.process;
    const { ticks } = this;
    while (this.ticks === ticks) kernel.runWhileSynchronous(kernel.nextDueMs);
  }

  /** Frees the Lua interpreter. */
  close(): void {
    this.server.scripts.flush();
  }

  private reconnect(): void {
    const { db, isAuthenticated } = this.connection.client;
    this.connection.close();
    this.connection = new BenchConnection(this.server);
    Object.assign(this.connection.client, { db, isAuthenticated });
    this.rescue = 'reconnected';
  }
}
