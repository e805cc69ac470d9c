import type { EventId, OfConnection } from '../events/index.ts';
import type { Timer } from '../kernel/kernel.ts';
import type { Host } from '../network/host.ts';
import type { Socket } from '../network/socket.ts';
import { display } from '../resp/bytes.ts';
import type { Argv, ErrorReply, Reply } from '../resp/reply.ts';
import { type TypedReply, toResp2 } from '../resp/typed-reply.ts';
import { inDatabase } from './changes.ts';
import { Client } from './client.ts';
import { BLOCKED, type Invocation } from './command.ts';
import { dispatch } from './dispatch.ts';
import type { Server } from './server.ts';

/** The server's end of a client's connection, whatever carries it. It runs the client's commands in order. */
export abstract class Connection {
  readonly client: Client;
  protected ended = false;
  protected isRunning = false;
  /** Pushes that the running command caused, which must follow its reply. */
  private laterPushes: (readonly Reply[])[] | undefined;
  private blocked: { wait: Timer | undefined } | undefined;
  /** A write that waits for a pause to end. */
  private heldBack: Argv | undefined;
  /** What the trace was told of the command that is yet to be answered. */
  private told: ({ command: string; key?: string } & OfConnection) | undefined;
  private readonly resume = (): void => this.work();
  private quitting = false;

  constructor(protected readonly server: Server) {
    this.client = new Client(server.admit(this), this, server.wallSeconds);
    this.client.isAuthenticated = server.config.requirepass === '';
  }

  abstract get remote(): Host;

  get isBlocked(): boolean {
    return this.blocked !== undefined;
  }

  push(push: readonly Reply[]): void {
    if (this.isRunning) {
      this.laterPushes ??= [];
      this.laterPushes.push(push);
    } else this.sendPush(push);
  }

  block(wait: Timer | undefined): (reply: TypedReply) => void {
    this.blocked = { wait };
    return (reply) => {
      if (this.ended) return;
      this.blocked = undefined;
      this.server.trace.because(this.server.trace.cause, () => {
        this.answer(reply);
        this.work();
      });
    };
  }

  /** Answers a blocked client with an error, and closes. */
  abortWait(error: ErrorReply): void {
    if (!this.blocked) return;
    this.server.trace.because(this.server.trace.cause, () => {
      this.answer(error);
      this.sendReplies();
    });
    this.close();
  }

  /** Closes once the running command is answered. */
  quit(): void {
    this.quitting = true;
  }

  close(): void {
    this.hangUp();
    this.end();
  }

  /** Gives up the socket, as when a client turns out to be a replica. The running command gets no reply from here. */
  abstract handOver<Out, In>(): { socket: Socket<Out, In>; replyTo: EventId };

  /** The next command that has arrived. */
  protected abstract takeCommand(): Argv | undefined;
  /** Sets the trace's cause for the command last taken, and returns whether that command is worth its events. */
  protected abstract beginCommand(): boolean;
  protected abstract addReply(reply: TypedReply): void;
  protected abstract sendReplies(): void;
  protected abstract sendPush(push: readonly Reply[]): void;
  protected abstract hangUp(): void;

  protected work(): void {
    while (!this.blocked && !this.ended) {
      const argv = this.heldBack ?? this.takeCommand();
      if (!argv) return;
      this.heldBack = this.server.writePause.holdsBack(this.client, argv, this.resume) ? argv : undefined;
      if (this.heldBack) {
        this.sendReplies();
        return;
      }
      this.handle(argv);
    }
  }

  protected handle(argv: Argv): void {
    const { server, client } = this;
    const { trace } = server;
    const resolved = server.commands.resolve(argv);
    this.told = undefined;
    if (this.beginCommand() && trace.isDetailed) this.tell(argv, resolved);

    const { cause } = trace;
    this.isRunning = true;
    const reply = dispatch(server, client, argv, resolved);
    this.isRunning = false;
    trace.cause = cause;
    const pushes = this.laterPushes;
    this.laterPushes = undefined;

    if (reply !== BLOCKED) this.answer(reply);
    if (reply === BLOCKED || pushes || this.quitting) this.sendReplies();
    if (pushes) for (const push of pushes) this.sendPush(push);
    if (this.quitting) this.close();
  }

  protected end(): void {
    this.ended = true;
    this.blocked?.wait?.cancel();
    this.server.forget(this);
  }

  private tell(argv: Argv, resolved: Invocation | ErrorReply): void {
    const key = 'keys' in resolved ? resolved.keys[0] : undefined;
    this.told = {
      node: this.server.name,
      ...this.client.origin,
      command: display(argv[0] ?? '').toUpperCase(),
      ...(key === undefined ? {} : { key: display(key) }),
    };
    this.server.trace.enter({ type: 'command.received', ...this.told });
  }

  private answer(reply: TypedReply): void {
    if (this.told) {
      const place = inDatabase(this.client.db);
      this.server.trace.enter({ type: 'command.replied', ...this.told, ...place, reply: toResp2(reply) });
    }
    if (this.client.repliesToDrop > 0) this.client.repliesToDrop--;
    else this.addReply(reply);
  }
}
