import type { DropReason, EventId, FullSyncReason, RepliesFrame, StreamFrame } from '../events/index.ts';
import type { Socket } from '../network/socket.ts';
import type { Server } from '../server/server.ts';
import type { History } from './history.ts';
import { OutputBuffer } from './output-buffer.ts';
import type { FromMaster, FromReplica, Snapshot } from './protocol.ts';

interface ReplicaLinkListener {
  onAck(): void;
  onClose(): void;
}

/** The connection that sent PSYNC, and what it said. */
interface Arrival {
  readonly socket: Socket<FromMaster, FromReplica>;
  /** The message that brought the PSYNC. */
  readonly replyTo: EventId;
  readonly listeningPort: number;
  readonly requestedOffset: number;
}

/** A master's end of the connection to one replica. */
export class ReplicaLink {
  ackedOffset = 0;
  readonly listeningPort: number;
  readonly output: OutputBuffer;
  /** Set while it waits for its snapshot. */
  private waiting: { reason: FullSyncReason; cause: EventId | null } | undefined;
  private heardSeconds: number;

  constructor(
    private readonly server: Server,
    private readonly history: History,
    private readonly arrival: Arrival,
    private readonly listener: ReplicaLinkListener,
  ) {
    this.listeningPort = arrival.listeningPort;
    this.output = new OutputBuffer(server, arrival.socket);
    this.heardSeconds = server.wallSeconds;
    arrival.socket.listener = {
      onMessage: (message) => {
        if (message.kind === 'ack') this.receiveAck(message.offset);
      },
      onClose: () => this.drop('closed'),
    };
  }

  /** INFO's words. */
  get state(): 'wait_bgsave' | 'online' {
    return this.waiting ? 'wait_bgsave' : 'online';
  }

  /** Since the last ACK, or since the PSYNC or the snapshot. */
  get lagSeconds(): number {
    return this.server.wallSeconds - this.heardSeconds;
  }

  continueFromBacklog(): void {
    const { trace } = this.server;
    const { replid, offset, backlog } = this.history;
    const { requestedOffset } = this.arrival;
    const reached = requestedOffset - 1;
    const decision = trace.emit({ type: 'sync.partial', ...this.ends, offset: reached, bytes: offset - reached });
    trace.because(decision, () => {
      this.answer(`CONTINUE ${replid}`);
      const commands = backlog?.commandsFrom(requestedOffset) ?? [];
      if (commands.length > 0) this.output.write({ kind: 'stream', commands, offset }, requestedOffset);
    });
  }

  awaitSnapshot(reason: FullSyncReason): void {
    this.waiting = { reason, cause: this.server.trace.cause };
  }

  /** Does nothing to a replica that is not waiting for one. */
  sendSnapshot(snapshot: Snapshot): void {
    const { server, waiting } = this;
    if (!waiting) return;
    const { trace, network } = server;
    const { replid, offset } = this.history;
    const { socket, requestedOffset } = this.arrival;
    trace.because(waiting.cause, () => {
      // The sync that forms the system comes before time zero, and is no part of the run.
      if (!network.isSettingUp) {
        trace.enter({ type: 'sync.full', ...this.ends, offset, reason: waiting.reason, requestedOffset });
      }
      this.answer(`FULLRESYNC ${replid} ${offset}`);
      socket.send(snapshot, { kind: 'snapshot', keys: snapshot.keys.length });
    });
    this.output.hold();
    this.waiting = undefined;
    this.heardSeconds = server.wallSeconds;
  }

  feed(frame: StreamFrame, firstOffset: number): void {
    // Until its snapshot is taken a replica needs no stream: the snapshot will hold these writes.
    if (!this.waiting) this.output.write(frame, firstOffset);
  }

  drop(reason: DropReason): void {
    const { trace } = this.server;
    trace.because(trace.emit({ type: 'replica.dropped', ...this.ends, reason }), () => {
      if (reason === 'output-buffer') this.arrival.socket.abort();
      else this.arrival.socket.close();
      this.listener.onClose();
    });
  }

  private get ends(): { node: string; replica: string } {
    return { node: this.server.name, replica: this.arrival.socket.remote.name };
  }

  private answer(status: string): void {
    const frame: RepliesFrame = { kind: 'replies', replies: [{ status }], replyTo: this.arrival.replyTo };
    this.arrival.socket.send(frame, frame);
  }

  private receiveAck(offset: number): void {
    const { server, output } = this;
    this.heardSeconds = server.wallSeconds;
    if (!output.isHeld && offset <= this.ackedOffset) return;
    this.ackedOffset = offset;
    server.trace.enter({ type: 'replication.acked', ...this.ends, offset });
    output.release();
    this.listener.onAck();
  }
}
