import type { Host } from '../network/host.ts';
import type { Bytes } from '../resp/bytes.ts';
import { type Argv, CommandError, type Reply } from '../resp/reply.ts';
import type { TypedReply } from '../resp/typed-reply.ts';
import { encodeReply } from '../resp/wire-encoder.ts';
import { WIRE_LIMITS } from '../resp/wire-limits.ts';
import { WireParser } from '../resp/wire-parser.ts';
import { Connection } from '../server/connection.ts';
import type { Server } from '../server/server.ts';

/** Why a connection was closed with no reply. */
export type DropReason = 'input' | 'output' | 'http';

/** A real client's socket. */
export interface Wire {
  /** The client's `ip:port`. */
  readonly address?: string;
  /** Written, and not yet taken by the client. */
  readonly unsentBytes: number;
  write(bytes: Bytes): void;
  /** Closes once all is sent. */
  end(): void;
  /** Closes at once. */
  drop(reason: DropReason): void;
  /** A command threw what no command should. */
  reportBug(error: unknown): void;
}

/** A web page can make a browser send a request to a local port, and its body would run as commands. */
const HTTP_WORD = /^(post|host:)$/i;

/** A connection from outside the simulation, which speaks RESP in bytes. No simulated link carries it. */
export class WireConnection extends Connection {
  private readonly parser = new WireParser();
  private isAwaitingTurn = false;
  private readonly takeTurn = (): void => {
    this.isAwaitingTurn = false;
    this.work();
  };

  constructor(
    server: Server,
    private readonly wire: Wire,
  ) {
    super(server);
    this.client.peerAddress = wire.address;
  }

  get remote(): Host {
    return this.server.host;
  }

  /** Runs the commands at once, unless the node is frozen or the client is blocked. */
  receive(chunk: Bytes): void {
    if (this.ended) return;
    this.parser.feed(chunk);
    if (this.parser.unreadBytes > WIRE_LIMITS.inputBytes) this.drop('input');
    else if (!this.isAwaitingTurn) {
      this.isAwaitingTurn = true;
      this.server.process.run(this.takeTurn);
    }
  }

  /** The client will send no more. A frozen node finds that out after it has read the rest. */
  receiveEnd(): void {
    this.server.process.run(() => this.ended || this.close());
  }

  handOver(): never {
    throw new CommandError('ERR A simulated node takes only simulated replicas');
  }

  protected override handle(argv: Argv): void {
    try {
      super.handle(argv);
    } catch (error) {
      this.isRunning = false;
      this.wire.reportBug(error);
      this.addReply({ error: 'ERR Slotscope failed on this command. Its standard error has the details' });
      this.close();
    }
  }

  protected takeCommand(): Argv | undefined {
    const next = this.parser.next();
    if (!next) return undefined;
    if ('error' in next) {
      this.addReply(next);
      this.close();
    } else if (HTTP_WORD.test(next[0] ?? '')) this.drop('http');
    else return next;
    return undefined;
  }

  protected beginCommand(): boolean {
    this.server.trace.cause = null;
    return true;
  }

  protected addReply(reply: TypedReply): void {
    this.send(reply, WIRE_LIMITS.outputBytes);
  }

  /** The wire gathers what is written, and sends it in one piece. */
  protected sendReplies(): void {}

  protected sendPush(push: readonly Reply[]): void {
    this.send({ pushed: push }, WIRE_LIMITS.subscriberOutputBytes);
  }

  protected hangUp(): void {
    if (!this.ended) this.wire.end();
  }

  private send(reply: TypedReply, limitBytes: number): void {
    if (this.ended) return;
    const bytes = this.encode(reply);
    if (bytes === undefined || this.wire.unsentBytes + bytes.length > limitBytes) this.drop('output');
    else this.wire.write(bytes);
  }

  /** Undefined for a reply that is longer than a string can be. */
  private encode(reply: TypedReply): Bytes | undefined {
    try {
      return encodeReply(reply, this.client.protocol);
    } catch (error) {
      if (error instanceof RangeError) return undefined;
      throw error;
    }
  }

  private drop(reason: DropReason): void {
    this.wire.drop(reason);
    this.end();
  }
}
