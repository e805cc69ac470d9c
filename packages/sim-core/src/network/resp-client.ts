import type { CommandsFrame, PushFrame, RepliesFrame } from '../events/index.ts';
import type { Timer } from '../kernel/kernel.ts';
import type { Argv, Reply } from '../resp/reply.ts';
import type { Process } from './host.ts';
import type { Network } from './network.ts';
import type { Socket } from './socket.ts';

/** `undefined` means that the connection ended before the reply came. */
type OnReply = (reply: Reply | undefined, index: number) => void;

export interface RespClientListener {
  onOpen?(): void;
  onPush?(push: readonly Reply[]): void;
  /** Not called for the client's own `close`. */
  onClose?(reason: 'refused' | 'reset'): void;
}

/** One connection that speaks to a node and pairs replies with commands. It may be written to before it opens. */
export class RespClient {
  private socket: Socket<CommandsFrame, RepliesFrame | PushFrame> | undefined;
  private closed = false;
  private readonly connecting: Timer;
  private readonly unsent: (() => void)[] = [];
  private readonly awaiting: ((reply: Reply | undefined) => void)[] = [];

  constructor(
    network: Network,
    private readonly owner: Process,
    address: string,
    listener: RespClientListener = {},
  ) {
    const end = (reason: 'refused' | 'reset'): void => {
      this.closed = true;
      listener.onClose?.(reason);
      this.close();
    };
    this.connecting = network.connect<CommandsFrame, RepliesFrame | PushFrame>(owner, address, {
      onOpen: (socket) => {
        this.socket = socket;
        for (const write of this.unsent.splice(0)) write();
        listener.onOpen?.();
      },
      onMessage: (frame) => {
        if (frame.kind === 'push') listener.onPush?.(frame.push);
        // Whoever sends PSYNC by hand is also sent a snapshot, which has no reader here.
        else if (frame.kind === 'replies') for (const reply of frame.replies) this.awaiting.shift()?.(reply);
      },
      onRefused: () => end('refused'),
      onClose: () => end('reset'),
    });
  }

  get isClosed(): boolean {
    return this.closed;
  }

  /** Writes the commands together. `onReply` is called once for each. */
  send(commands: readonly Argv[], onReply: OnReply, marks?: Pick<CommandsFrame, 'request' | 'upkeep'>): void {
    for (let index = 0; index < commands.length; index++) this.awaiting.push((reply) => onReply(reply, index));
    if (this.closed) {
      this.close();
      return;
    }
    const frame: CommandsFrame = { kind: 'commands', commands, ...marks };
    const { trace } = this.owner.kernel;
    const { cause } = trace;
    if (this.socket) this.socket.send(frame, frame);
    else this.unsent.push(() => trace.because(cause, () => this.socket?.send(frame, frame)));
  }

  close(): void {
    this.closed = true;
    this.connecting.cancel();
    this.socket?.close();
    for (const onReply of this.awaiting.splice(0)) onReply(undefined);
  }
}
