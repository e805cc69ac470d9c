import type { Socket } from 'node:net';
import type { DropReason, Wire } from '@slotscope/sim-core/live';
import { complain, reportBug } from '../complaints.ts';

const DROP_REASONS: Record<DropReason, string> = {
  input: 'has sent too much that cannot run yet',
  output: 'has too much waiting for it to read',
  http: 'speaks HTTP',
};

/** A real client's socket. All that one turn of the event loop writes to it is sent in one piece. */
export class ClientWire implements Wire {
  private static unflushed: ClientWire[] = [];
  private gathered = '';
  readonly reportBug = reportBug;

  constructor(
    private readonly socket: Socket,
    private readonly nodeName: string,
  ) {}

  get address(): string {
    return `${this.socket.remoteAddress}:${this.socket.remotePort}`;
  }

  get unsentBytes(): number {
    return this.gathered.length + this.socket.writableLength;
  }

  write(bytes: string): void {
    if (this.gathered === '' && ClientWire.unflushed.push(this) === 1) setImmediate(ClientWire.flushAll);
    this.gathered += bytes;
  }

  end(): void {
    this.flush();
    this.socket.destroySoon();
  }

  drop(reason: DropReason): void {
    complain(`${this.nodeName} closed a connection that ${DROP_REASONS[reason]}.`);
    this.gathered = '';
    this.socket.destroy();
  }

  /** The node has crashed. A reset could overtake its last replies, such as that to the SLOTSCOPE which crashed it. */
  reset(): void {
    const { socket } = this;
    const hasLastWords = this.gathered !== '';
    this.flush();
    if (hasLastWords || !socket.writable) socket.destroy();
    else socket.resetAndDestroy();
  }

  private flush(): void {
    if (this.gathered !== '' && this.socket.writable) this.socket.write(this.gathered, 'latin1');
    this.gathered = '';
  }

  private static flushAll(): void {
    const wires = ClientWire.unflushed;
    ClientWire.unflushed = [];
    for (const wire of wires) wire.flush();
  }
}
