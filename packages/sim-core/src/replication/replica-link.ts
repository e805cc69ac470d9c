import type { EventId, RepliesFrame, StreamFrame } from '../events/index.ts';
import type { Socket } from '../network/socket.ts';
import type { Server } from '../server/server.ts';
import type { History } from './history.ts';
import type { FromMaster, FromReplica, Snapshot } from './protocol.ts';

interface ReplicaLinkListener {
  onAck(): void;
  onClose(): void;
}

/** A master's end of the connection to one replica. */
export class ReplicaLink {
  /** INFO's words. */
  state: 'wait_bgsave' | 'online' = 'wait_bgsave';
  ackedOffset = 0;
  private heardSeconds: number;
  /** Writes made since the snapshot. They wait for the first ACK, which says that it has been loaded. */
  private held: StreamFrame[] | undefined = [];

  constructor(
    private readonly server: Server,
    private readonly socket: Socket<FromMaster, FromReplica>,
    /** The message that brought the PSYNC. */
    private readonly replyTo: EventId,
    readonly listeningPort: number,
    private readonly listener: ReplicaLinkListener,
  ) {
    this.heardSeconds = server.wallSeconds;
    socket.listener = {
      onMessage: (message) => {
        if (message.kind === 'ack') this.receiveAck(message.offset);
      },
      onClose: listener.onClose,
    };
  }

  /** Since the last ACK, or since the PSYNC or the snapshot. */
  get lagSeconds(): number {
    return this.server.wallSeconds - this.heardSeconds;
  }

  startFullSync({ replid, offset }: History, snapshot: Snapshot): void {
    const { trace, network, name } = this.server;
    const replies = [{ status: `FULLRESYNC ${replid} ${offset}` }];
    const answer: RepliesFrame = { kind: 'replies', replies, replyTo: this.replyTo };
    // The sync that forms the system comes before time zero, and is no part of the run.
    const cause = network.isSettingUp
      ? trace.cause
      : trace.emit({ type: 'sync.full', node: name, replica: this.socket.remote.name, offset });
    trace.because(cause, () => {
      this.socket.send(answer, answer);
      this.socket.send(snapshot, { kind: 'snapshot', keys: snapshot.entries.length });
    });
    this.state = 'online';
    this.heardSeconds = this.server.wallSeconds;
  }

  feed(frame: StreamFrame): void {
    // Until its snapshot is taken a replica needs no stream: the snapshot will hold these writes.
    if (this.state === 'wait_bgsave') return;
    if (this.held) this.held.push(frame);
    else this.socket.send(frame, frame);
  }

  close(): void {
    this.socket.close();
    this.listener.onClose();
  }

  private receiveAck(offset: number): void {
    const { server, held } = this;
    this.heardSeconds = server.wallSeconds;
    if (!held && offset <= this.ackedOffset) return;
    this.ackedOffset = offset;
    server.trace.enter({ type: 'replication.acked', node: server.name, replica: this.socket.remote.name, offset });
    this.held = undefined;
    for (const frame of held ?? []) this.feed(frame);
    this.listener.onAck();
  }
}
