import type { EventId, MessageLabel } from '../events/index.ts';
import type { Host, Process } from './host.ts';
import type { Link } from './link.ts';

export interface SocketListener<In> {
  /** `message` is the `message.sent` event. */
  onMessage(body: In, message: EventId): void;
  /** The other end closed or crashed. Not called for this end's own `close`. */
  onClose(): void;
}

/** Stands for the event of a message that has none, such as one sent while the system was being set up. */
const UNTRACED: EventId = -1;

/** One end of a TCP connection. Messages travel as values and must not be changed once sent. */
export class Socket<Out, In> {
  /** May be replaced, as when a client connection turns into a replication link. */
  listener: SocketListener<In> | undefined;
  private peer: Socket<In, Out> | undefined;
  private closed = false;
  /** Nobody is left to retransmit, so what the cut held up never arrives. */
  private abandonedWhileCut = false;
  private aborted = false;
  private readonly forgetCrashHandler: () => void;

  private constructor(
    private readonly owner: Process,
    readonly remote: Host,
    private readonly link: Link,
    private readonly isTraced: () => boolean,
  ) {
    this.forgetCrashHandler = owner.onCrash(() => this.close());
  }

  static pair<Out, In>(
    [near, far]: readonly [Process, Process],
    [outward, inward]: readonly [Link, Link],
    isTraced: () => boolean,
  ): [Socket<Out, In>, Socket<In, Out>] {
    const nearEnd = new Socket<Out, In>(near, far.host, outward, isTraced);
    const farEnd = new Socket<In, Out>(far, near.host, inward, isTraced);
    nearEnd.peer = farEnd;
    farEnd.peer = nearEnd;
    return [nearEnd, farEnd];
  }

  get isOpen(): boolean {
    return !this.closed;
  }

  /** Nothing is taking what this end sends: the link is cut, or the reader is paused. */
  get isStalled(): boolean {
    return this.link.isCut || (this.peer?.owner.isPaused ?? false);
  }

  send(body: Out, label: MessageLabel): void {
    const { peer, link } = this;
    if (this.closed || !peer) return;
    const { trace, nowMs } = this.owner.kernel;
    if (!this.isTraced()) {
      link.carry(() => peer.receive(() => peer.listener?.onMessage(body, UNTRACED)));
    } else if (trace.isDetailed) {
      const { cause } = trace;
      const from = this.owner.host.name;
      const to = this.remote.name;
      trace.cause = trace.emitStamped({ type: 'message.sent', from, to, label, id: trace.length, at: nowMs, cause });
      this.carry(peer, body, trace.cause);
      trace.cause = cause;
    } else this.carry(peer, body, UNTRACED);
  }

  close(): void {
    const { peer } = this;
    if (this.closed || !peer) return;
    this.markClosed();
    this.abandonedWhileCut = this.link.isCut;
    this.link.carry(() =>
      peer.receive(() => {
        peer.markClosed();
        peer.listener?.onClose();
      }),
    );
  }

  /** Closes, and throws away what the other end has not read. */
  abort(): void {
    this.aborted = true;
    this.close();
  }

  private carry(peer: Socket<In, Out>, body: Out, message: EventId): void {
    this.link.carry(() => {
      if (this.abandonedWhileCut) return;
      if (peer.owner.isReady) this.deliver(peer, body, message);
      else peer.owner.run(() => this.deliver(peer, body, message));
    });
  }

  private deliver(peer: Socket<In, Out>, body: Out, message: EventId): void {
    if (peer.closed || this.aborted) return;
    if (message !== UNTRACED) {
      const { trace, nowMs: at } = this.owner.kernel;
      trace.cause = trace.emitStamped({ type: 'message.delivered', message, id: trace.length, at, cause: trace.cause });
    }
    peer.listener?.onMessage(body, message);
  }

  private receive(handle: () => void): void {
    this.owner.run(() => this.closed || handle());
  }

  private markClosed(): void {
    this.closed = true;
    this.forgetCrashHandler();
  }
}
