/** A real server and a simulated node, each with a client, a replica and a subscriber to its keyspace notifications. */
import type { Argv } from '../../../packages/sim-core/src/resp/reply.ts';
import type { TypedReply } from '../../../packages/sim-core/src/resp/typed-reply.ts';
import type { Server } from '../../../packages/sim-core/src/server/server.ts';
import { type TestConnection, World } from '../../../packages/sim-core/test/support/world.ts';
import type { RespConnection } from '../support/resp-connection.ts';
import type { RespReader } from '../support/resp-reader.ts';
import { SimulatedConnection } from '../support/simulated-connection.ts';

export interface Outcome {
  replies: TypedReply[];
  /** The replication stream, with its SELECT, MULTI and EXEC. */
  effects: Argv[];
  /** Each a channel and its message. */
  notifications: Argv[];
}

/** Follows each batch, and reaches the replica and the subscriber after all that the batch caused. */
const MARKER_CHANNEL = '__key marker';
const MARKER = ['PUBLISH', MARKER_CHANNEL, ''];
/** Redis's SORT fails if an earlier command left `errno` at ERANGE. This clears it, is refused, and does no more. */
const CLEAR_ERRNO = ['SCAN', '0', 'COUNT', '0'];
const SUBSCRIBE = ['PSUBSCRIBE', '__key*'];

async function readReplies(reader: RespReader, commands: readonly Argv[]): Promise<TypedReply[]> {
  const replies: TypedReply[] = [];
  while (replies.length <= commands.length) replies.push(await reader.readTyped());
  // The last is the marker's.
  return replies.slice(0, -1);
}

export class RealSide {
  private readonly client: RespConnection;
  private readonly replica: RespConnection;
  private readonly subscriber: RespConnection;
  private readonly admin: RespConnection;
  private settings = new Map<string, string>();

  constructor(connect: () => RespConnection) {
    [this.client, this.replica, this.subscriber, this.admin] = [connect(), connect(), connect(), connect()];
  }

  async open(): Promise<void> {
    this.settings = await this.readSettings();
    // Expired keys then wait for a command to find them, as they do under a simulated clock that stands still.
    await this.admin.call(['DEBUG', 'SET-ACTIVE-EXPIRE', '0']);
    await this.admin.call(['FLUSHALL']);
    await this.admin.call(['SCRIPT', 'FLUSH']);
    await this.subscriber.call(SUBSCRIBE);
    await this.replica.followStream();
  }

  send(commands: readonly Argv[]): Promise<Outcome> {
    this.write([commands]);
    return this.read(commands);
  }

  /** Sends several batches in one round trip. Each must then be read, in order. */
  write(batches: readonly (readonly Argv[])[]): void {
    this.client.write(...batches.flatMap((commands) => [CLEAR_ERRNO, ...commands, MARKER]));
  }

  async read(commands: readonly Argv[]): Promise<Outcome> {
    await this.client.read();
    const outcome: Outcome = { replies: await readReplies(this.client, commands), effects: [], notifications: [] };
    while (outcome.effects.at(-1)?.[1] !== MARKER_CHANNEL) outcome.effects.push((await this.replica.read()) as Argv);
    while (outcome.notifications.at(-1)?.[0] !== MARKER_CHANNEL) {
      outcome.notifications.push(((await this.subscriber.read()) as Argv).slice(2));
    }
    return outcome;
  }

  /** Leaves the server's settings as they were found. */
  async close(): Promise<void> {
    for (const [name, value] of await this.readSettings()) {
      const original = this.settings.get(name) ?? value;
      if (value !== original) await this.admin.call(['CONFIG', 'SET', name, original]);
    }
    for (const connection of [this.client, this.replica, this.subscriber, this.admin]) connection.close();
  }

  private async readSettings(): Promise<Map<string, string>> {
    const items = (await this.admin.call(['CONFIG', 'GET', '*'])) as string[];
    return new Map(items.flatMap((name, i) => (i % 2 === 0 ? [[name, items[i + 1] ?? '']] : [])));
  }
}

export class SimulatedSide {
  readonly world = new World({ kind: 'replication', replicas: 1 }, { config: { 'repl-ping-replica-period': '3600' } });
  private readonly client = new SimulatedConnection(this.world, 'M');
  private readonly subscriber: TestConnection = this.world.connect('M');

  constructor() {
    const server = this.world.servers.get('M') as Server;
    server.host.skew(Date.now() - server.host.wallMs);
    this.subscriber.send(SUBSCRIBE);
  }

  async send(commands: readonly Argv[]): Promise<Outcome> {
    this.client.write(...commands, MARKER);
    const replies = await readReplies(this.client, commands);
    this.world.advance(0);
    const effects = this.world.events
      .splice(0)
      .flatMap((event) => (event.type === 'message.sent' && event.label.kind === 'stream' ? event.label.commands : []));
    return { replies, effects, notifications: this.subscriber.inbox.splice(0).map((push) => (push as Argv).slice(2)) };
  }
}
