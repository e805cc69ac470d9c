import { isIP } from 'node:net';
import type { ConnectionOptions } from 'node:tls';
import { Redis, type RedisOptions } from 'ioredis';
import type { Argument, Command, Connect, Connection, ConnectionListener, RawReply } from '../ports.ts';
import { textOf } from '../replies.ts';
import { splitAddress } from '../url.ts';

/** Leaves ioredis a socket and a parser, whatever a template says: the client does its own logging in, timing and retrying. */
const ONE_SOCKET = {
  lazyConnect: true,
  retryStrategy: null,
  reconnectOnError: null,
  connectTimeout: 0,
  disconnectTimeout: 0,
  commandTimeout: undefined,
  socketTimeout: undefined,
  blockingTimeout: undefined,
  enableOfflineQueue: false,
  enableReadyCheck: false,
  enableAutoPipelining: false,
  autoResubscribe: false,
  autoResendUnfulfilledCommands: false,
  disableClientInfo: true,
  sentinels: undefined,
  username: undefined,
  password: undefined,
  db: 0,
  connectionName: undefined,
  readOnly: false,
  monitor: false,
  keepAlive: 30_000,
  // Integers then arrive as strings, whole even past 2^53, and are told from bulk strings, which are Buffers.
  stringNumbers: true,
  // ioredis 6 would speak RESP3, and move the socket to another node when the server announces maintenance.
  ...{ protocol: 2, replyMapping: 'legacy', maintNotifications: 'disabled', himportFieldsets: undefined },
} satisfies RedisOptions;

/** The commands of one tick share a system call, up to this many, so that the server can start while more are made. */
const COMMANDS_PER_WRITE = 32;

/** ioredis reshapes the arguments and replies of some commands (HGETALL) by lower-case name, and needs that case for these. */
function ioredisName(name: string): string {
  return /subscribe$/i.test(name) ? name.toLowerCase() : name.toUpperCase();
}

export function toIoredis(argument: Argument): string | number | Buffer {
  return argument instanceof Uint8Array ? Buffer.from(argument) : argument;
}

function fromIoredis(reply: unknown): RawReply {
  if (typeof reply === 'string') return Number.isSafeInteger(Number(reply)) ? Number(reply) : BigInt(reply);
  if (Array.isArray(reply)) return reply.map(fromIoredis);
  return reply instanceof Error ? { error: reply.message } : (reply as Buffer | null);
}

class IoredisConnection implements Connection {
  readonly #redis: Redis;
  readonly #pending = new Set<(cause: Error) => void>();
  #corkedCount = 0;
  #closedBy: Error | undefined;

  constructor(redis: Redis) {
    this.#redis = redis;
  }

  async open(listener: ConnectionListener, signal: AbortSignal): Promise<void> {
    let isOpen = false;
    const onBroken = (cause: Error): void => {
      if (this.#destroy(cause) && isOpen) listener.onClose(cause);
    };
    // A `sunsubscribe` that the server sends unasked surfaces as an error too.
    this.#redis.on('error', onBroken);
    this.#redis.on('end', () => onBroken(new Error('the server closed it')));
    // ioredis swallows a MOVED reply to SSUBSCRIBE, address and all. A failure makes the client reload its slot map.
    this.#redis.on('moved', () => onBroken(new Error("a channel's slot has moved")));
    for (const event of ['messageBuffer', 'smessageBuffer']) {
      this.#redis.on(event, (channel: Buffer, message: Buffer) => listener.onMessage(channel.toString(), message));
    }
    signal.addEventListener('abort', () => isOpen || this.close());
    await new Promise((resolve, reject) => {
      this.#pending.add(reject);
      this.#redis.connect().then(resolve, reject);
    });
    this.#pending.clear();
    isOpen = true;
  }

  send(commands: readonly Command[]): Promise<RawReply>[] {
    // With no other reply due there is probably nothing to share a write with, so it goes at once.
    // An UNSUBSCRIBE does not: it would delay the waiter who has just won its lock.
    const isAlone = this.#pending.size === 0 && this.#redis.mode !== 'subscriber';
    if (isAlone && commands.length === 1) return [this.#call(commands[0] as Command)];
    if (this.#corkedCount === 0) {
      this.#redis.stream.cork();
      process.nextTick(this.#flush);
    }
    const replies = commands.map((command) => this.#call(command));
    this.#corkedCount += commands.length;
    if (isAlone || this.#corkedCount >= COMMANDS_PER_WRITE) this.#flush();
    return replies;
  }

  close(): void {
    this.#flush();
    this.#destroy(new Error('the client closed it'));
  }

  readonly #flush = (): void => {
    if (this.#corkedCount === 0) return;
    this.#corkedCount = 0;
    this.#redis.stream.uncork();
  };

  /** Rejects at the moment of closing, and with its cause; ioredis would do so later, and without. */
  #call(command: Command): Promise<RawReply> {
    return new Promise((resolve, reject) => {
      if (this.#closedBy) throw this.#closedBy;
      this.#pending.add(reject);
      const settle = (reply: unknown): void => {
        this.#pending.delete(reject);
        if (reply instanceof Error && reply.name !== 'ReplyError') reject(reply);
        else resolve(fromIoredis(reply));
      };
      const name = ioredisName(textOf(command[0] ?? ''));
      this.#redis.callBuffer(name, command.slice(1).map(toIoredis)).then(settle, settle);
    });
  }

  #destroy(cause: Error): boolean {
    if (this.#closedBy) return false;
    this.#closedBy = cause;
    for (const reject of this.#pending) reject(cause);
    // `disconnect` ends a socket politely, on a timer; it is only for one that does not exist yet.
    if (this.#redis.stream) this.#redis.stream.destroy();
    else this.#redis.disconnect();
    return true;
  }
}

/** With `tls`, every connection is encrypted. */
export function ioredisConnector(
  tls: ConnectionOptions | undefined,
  create = (options: RedisOptions): Redis => new Redis(options),
): Connect {
  return async (address, listener, signal) => {
    const { host, port } = splitAddress(address);
    const servername = isIP(host) ? undefined : host;
    const connection = new IoredisConnection(create({ ...ONE_SOCKET, host, port, tls: tls && { servername, ...tls } }));
    await connection.open(listener, signal);
    return connection;
  };
}
