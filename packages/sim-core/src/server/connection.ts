import type { CommandsFrame, EventId, PushFrame, RepliesFrame } from '../events/index.ts';
import type { Timer } from '../kernel/kernel.ts';
import type { Host } from '../network/host.ts';
import type { Socket } from '../network/socket.ts';
import { display } from '../resp/bytes.ts';
import type { Argv, ErrorReply, Reply } from '../resp/reply.ts';
import { type TypedReply, toResp2 } from '../resp/typed-reply.ts';
import { Client } from './client.ts';
import { BLOCKED, orError } from './command.ts';
import { dispatch } from './dispatch.ts';
import type { Server } from './server.ts';

export type ClientSocket = Socket<RepliesFrame | PushFrame, CommandsFrame>;

interface Unread {
  readonly frame: CommandsFrame;
  readonly message: EventId;
  readonly delivery: EventId | null;
  position: number;
}

/** The server's end of a client's socket: runs its commands in order, and sends a frame's replies together. */
export class Connection {
  readonly client: Client;
  private readonly unread: Unread[] = [];
  private replies: Reply[] = [];
  /** Pushes that the running command caused, which must follow its reply. */
  private laterPushes: (readonly Reply[])[] | undefined;
  private blocked: { wait: Timer | undefined } | undefined;
  private answer: (reply: TypedReply) => void = () => {};
  private readonly resume = (): void => this.work();
  private quitting = false;
  private ended = false;

  constructor(
    private readonly server: Server,
    private readonly socket: ClientSocket,
    id: number,
  ) {
    this.client = new Client(id, this);
    socket.listener = {
      onMessage: (frame, message) => {
        // CLUSTER MEET can be given this port as a bus port.
        if (frame.kind !== 'commands') return this.close();
        this.unread.push({ frame, message, delivery: server.trace.cause, position: 0 });
        this.work();
      },
      onClose: () => this.end(),
    };
  }

  get remote(): Host {
    return this.socket.remote;
  }

  get isBlocked(): boolean {
    return this.blocked !== undefined;
  }

  push(push: readonly Reply[]): void {
    const frame: PushFrame = { kind: 'push', push };
    if (this.laterPushes) this.laterPushes.push(push);
    else this.socket.send(frame, frame);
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

  /** Gives up the socket, as when a client turns out to be a replica. The running command gets no reply from here. */
  handOver<Out, In>(): { socket: Socket<Out, In>; replyTo: EventId } {
    const replyTo = this.unread[0]?.message;
    if (replyTo === undefined) throw new Error('no command is running');
    this.sendReplies();
    this.end();
    return { socket: this.socket as unknown as Socket<Out, In>, replyTo };
  }

  private work(): void {
    for (let next = this.unread[0]; next && !this.blocked && !this.ended; next = this.unread[0]) {
      const argv = next.frame.commands[next.position];
      if (argv && this.server.writePause.holdsBack(this.client, argv, this.resume)) {
        this.sendReplies();
        return;
      }
      next.position++;
      if (argv) this.handle(argv, next);
      else {
        this.sendReplies();
        this.unread.shift();
      }
    }
  }

  private handle(argv: Argv, { frame, delivery }: Unread): void {
    const { server, client } = this;
    const { trace } = server;
    const resolved = orError(() => server.commands.resolve(argv));
    const key = 'keys' in resolved ? resolved.keys[0] : undefined;
    const about = {
      node: server.name,
      ...client.origin,
      command: display(argv[0] ?? '').toUpperCase(),
      ...(key === undefined ? {} : { key: display(key) }),
    };
    trace.cause = delivery;
    const isTold = !frame.handshake && !frame.upkeep;
    if (isTold) trace.enter({ type: 'command.received', ...about });
    this.answer = (typed) => {
      const reply = toResp2(typed);
      if (isTold) trace.enter({ type: 'command.replied', ...about, reply });
      this.replies.push(reply);
    };

    const pushes: (readonly Reply[])[] = [];
    this.laterPushes = pushes;
    const reply = trace.because(trace.cause, () => dispatch(server, client, argv, resolved));
    this.laterPushes = undefined;

    if (reply !== BLOCKED) this.answer(reply);
    if (reply === BLOCKED || pushes.length > 0 || this.quitting) this.sendReplies();
    for (const push of pushes) this.push(push);
    if (this.quitting) this.close();
  }

  private sendReplies(): void {
    const current = this.unread[0];
    if (!current || this.replies.length === 0) return;
    const frame: RepliesFrame = { kind: 'replies', replies: this.replies, replyTo: current.message };
    this.replies = [];
    this.socket.send(frame, frame);
  }

  close(): void {
    this.socket.close();
    this.end();
  }

  private end(): void {
    this.ended = true;
    this.blocked?.wait?.cancel();
    this.server.forget(this);
  }
}
