import type { Duplex } from 'node:stream';
import RedisParser from 'redis-parser';
import type { Command, Connection, ConnectionListener, RawReply } from '../ports.ts';
import { textOf } from '../replies.ts';
import { encodeAscii, encodeBytes } from './encode-command.ts';

/** The commands of one tick share a system call, up to this many, so that the server can start while more are made. */
const COMMANDS_PER_WRITE = 16;

/** A command that awaits its reply. */
interface Pending {
  readonly command: Command;
  readonly resolve: (reply: RawReply) => void;
  readonly reject: (cause: Error) => void;
  next: Pending | undefined;
}

/** The parser gives integers as strings, whole even past 2^53, and all else that is text as bytes. */
function fromParser(reply: unknown): RawReply {
  if (typeof reply === 'string') return Number.isSafeInteger(Number(reply)) ? Number(reply) : BigInt(reply);
  if (Array.isArray(reply)) return reply.map(fromParser);
  return reply instanceof Error ? { error: reply.message } : (reply as Buffer | null);
}

/** RESP2 on an open socket. */
export class SocketConnection implements Connection {
  readonly #socket: Duplex;
  readonly #listener: ConnectionListener;
  readonly #parser: RedisParser;
  #first: Pending | undefined;
  #last: Pending | undefined;
  /** What is not yet written: `#unsentParts`, then `#unsentText`. */
  #unsentParts: Buffer[] = [];
  #unsentText = '';
  #unsentCount = 0;
  #isSubscriber = false;
  #closedBy: Error | undefined;

  constructor(socket: Duplex, listener: ConnectionListener) {
    this.#socket = socket;
    this.#listener = listener;
    this.#parser = new RedisParser({
      returnBuffers: true,
      stringNumbers: true,
      returnReply: this.#onReply,
      returnError: this.#onReply,
      returnFatalError: this.#onBroken,
    });
    socket.on('error', this.#onBroken);
    socket.on('close', () => this.#onBroken(new Error('the server closed it')));
  }

  receive(chunk: Buffer): void {
    this.#parser.execute(chunk);
  }

  send(commands: readonly Command[]): Promise<RawReply>[] {
    if (this.#closedBy) return commands.map(() => Promise.reject(this.#closedBy));
    // With no other reply due there is probably nothing to share a write with, so it goes at once.
    // An UNSUBSCRIBE does not: it would delay the waiter who has just won its lock.
    const isAlone = !this.#first && !this.#isSubscriber;
    if (!isAlone && this.#unsentCount === 0) process.nextTick(this.#flush);
    for (const command of commands) this.#encode(command);
    if (isAlone || this.#unsentCount >= COMMANDS_PER_WRITE) this.#flush();
    return commands.map(this.#expectReply);
  }

  close(): void {
    this.#flush();
    this.#destroy(new Error('the client closed it'));
  }

  #encode(command: Command): void {
    this.#unsentCount++;
    const ascii = encodeAscii(command);
    if (ascii) {
      this.#unsentText += ascii;
      return;
    }
    this.#unsentParts.push(Buffer.from(this.#unsentText), encodeBytes(command));
    this.#unsentText = '';
  }

  readonly #flush = (): void => {
    if (this.#unsentCount === 0) return;
    const [parts, text] = [this.#unsentParts, this.#unsentText];
    this.#unsentText = '';
    this.#unsentCount = 0;
    if (!this.#closedBy)
      this.#socket.write(parts.length ? Buffer.concat([...parts.splice(0), Buffer.from(text)]) : text);
  };

  readonly #expectReply = (command: Command): Promise<RawReply> =>
    new Promise((resolve, reject) => {
      const pending: Pending = { command, resolve, reject, next: undefined };
      if (this.#first) (this.#last as Pending).next = pending;
      else this.#first = pending;
      this.#last = pending;
      this.#isSubscriber ||= command[0] === 'SUBSCRIBE' || command[0] === 'SSUBSCRIBE';
    });

  readonly #onReply = (reply: unknown): void => {
    const pending = this.#first;
    if (this.#closedBy || (this.#isSubscriber && Array.isArray(reply) && this.#takePush(reply, pending))) return;
    if (!pending) {
      this.#onBroken(new Error('the server sent a reply that nothing asked for'));
      return;
    }
    this.#first = pending.next;
    pending.resolve(fromParser(reply));
  };

  /** Says whether the server sent this on its own. */
  #takePush([kindBytes, channelBytes, message]: Buffer[], pending: Pending | undefined): boolean {
    const [kind, channel] = [`${kindBytes}`, `${channelBytes}`];
    if (kind === 'message' || kind === 'smessage') {
      this.#listener.onMessage(channel, message as Buffer);
      return true;
    }
    if (kind !== 'sunsubscribe') return false;
    const [name, askedChannel = ''] = pending?.command ?? [];
    if (name === 'SUNSUBSCRIBE' && textOf(askedChannel) === channel) return false;
    this.#onBroken(new Error("a channel's slot has moved"));
    return true;
  }

  readonly #onBroken = (cause: Error): void => {
    if (this.#destroy(cause)) this.#listener.onClose(cause);
  };

  #destroy(cause: Error): boolean {
    if (this.#closedBy) return false;
    this.#closedBy = cause;
    for (; this.#first; this.#first = this.#first.next) this.#first.reject(cause);
    this.#socket.destroy();
    return true;
  }
}
