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
    await this.#untilClosed(this.#redis.connect());
    isOpen = true;
  }

  send(commands: readonly Command[]): Promise<RawReply>[] {
    this.#redis.stream.cork();
    const replies = commands.map((command) => this.#untilClosed(this.#call(command)));
    this.#redis.stream.uncork();
    return replies;
  }

  close(): void {
    this.#destroy(new Error('the client closed it'));
  }

  #call([name = '', ...args]: Command): Promise<RawReply> {
    return this.#redis.callBuffer(ioredisName(textOf(name)), args.map(toIoredis)).then(fromIoredis, (error: Error) => {
      if (error.name !== 'ReplyError') throw error;
      return fromIoredis(error);
    });
  }

  /** Rejects at the moment of closing, and with its cause; ioredis would do so later, and without. */
  #untilClosed<Value>(promise: Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      if (this.#closedBy) reject(this.#closedBy);
      this.#pending.add(reject);
      promise.then(resolve, reject).then(() => this.#pending.delete(reject));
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
