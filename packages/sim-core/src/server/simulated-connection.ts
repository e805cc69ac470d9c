import type { CommandsFrame, EventId, PushFrame, RepliesFrame } from '../events/index.ts';
import type { Host } from '../network/host.ts';
import type { Socket } from '../network/socket.ts';
import type { Argv, Reply } from '../resp/reply.ts';
import { type TypedReply, toResp2 } from '../resp/typed-reply.ts';
import { Connection } from './connection.ts';
import type { Server } from './server.ts';

export type ClientSocket = Socket<RepliesFrame | PushFrame, CommandsFrame>;

interface Unread {
  readonly frame: CommandsFrame;
  readonly message: EventId;
  readonly delivery: EventId | null;
  position: number;
}

/** A connection over the simulated network. It sends a frame's replies together. */
export class SimulatedConnection extends Connection {
  private readonly unread: Unread[] = [];
  private replies: Reply[] = [];

  constructor(
    server: Server,
    private readonly socket: ClientSocket,
  ) {
    super(server);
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

  handOver<Out, In>(): { socket: Socket<Out, In>; replyTo: EventId } {
    const replyTo = this.unread[0]?.message;
    if (replyTo === undefined) throw new Error('no command is running');
    this.sendReplies();
    this.end();
    return { socket: this.socket as unknown as Socket<Out, In>, replyTo };
  }

  protected takeCommand(): Argv | undefined {
    for (let next = this.unread[0]; next; next = this.unread[0]) {
      const argv = next.frame.commands[next.position++];
      if (argv) return argv;
      this.sendReplies();
      this.unread.shift();
    }
    return undefined;
  }

  protected beginCommand(): boolean {
    const current = this.unread[0];
    this.server.trace.cause = current?.delivery ?? null;
    return !current?.frame.handshake && !current?.frame.upkeep;
  }

  protected addReply(reply: TypedReply): void {
    this.replies.push(toResp2(reply));
  }

  protected sendReplies(): void {
    const current = this.unread[0];
    if (!current || this.replies.length === 0) return;
    const frame: RepliesFrame = { kind: 'replies', replies: this.replies, replyTo: current.message };
    this.replies = [];
    this.socket.send(frame, frame);
  }

  protected sendPush(push: readonly Reply[]): void {
    const frame: PushFrame = { kind: 'push', push };
    this.socket.send(frame, frame);
  }

  protected hangUp(): void {
    this.socket.close();
  }
}
