import { COSTS_NS, SIZES_BYTES, timeFor } from './assumptions.ts';
import type { Request } from './run.ts';

export const replySize = ({ kind }: Request): number => (kind === 'big' ? SIZES_BYTES.bigReply : SIZES_BYTES.reply);

/** One client's socket, with its two buffers in the kernel and its two in the process. */
export class Connection {
  readonly client: number;
  readonly fd: number;
  readonly connectsNs: number;
  acceptedNs = Infinity;
  /** Still to come, or in the kernel's receive buffer. */
  readonly unread: Request[];
  readonly queryBuffer: Request[] = [];
  readonly replyBuffer: { request: Request; bytesLeft: number }[] = [];
  hasWriteHandler = false;
  /** When the network will have emptied the kernel's send buffer. */
  private drainedNs = 0;
  private readonly writes: { atNs: number; drainedNs: number }[] = [];

  constructor(client: number, fd: number, connectsNs: number, requests: Request[]) {
    this.client = client;
    this.fd = fd;
    this.connectsNs = connectsNs;
    this.unread = requests;
  }

  get readableNs(): number {
    return this.unread[0]?.arrivesNs ?? Infinity;
  }

  /** A socket counts as writable while its send buffer is at most half full. */
  get writableNs(): number {
    return this.drainedNs - timeFor(SIZES_BYTES.sendBuffer / 2, COSTS_NS.sendPerKilobyte);
  }

  /** When an event that the loop has asked for is first true. */
  get readyNs(): number {
    const writableNs = this.hasWriteHandler ? this.writableNs : Infinity;
    return Math.max(this.acceptedNs, Math.min(this.readableNs, writableNs));
  }

  get replyBytes(): number {
    return this.replyBuffer.reduce((sum, { bytesLeft }) => sum + bytesLeft, 0);
  }

  sendBytesAt(timeNs: number): number {
    const drainedNs = this.writes.findLast(({ atNs }) => atNs <= timeNs)?.drainedNs ?? 0;
    return Math.ceil((Math.max(0, drainedNs - timeNs) * 1000) / COSTS_NS.sendPerKilobyte);
  }

  /** Moves bytes from the reply buffer to the send buffer. */
  send(bytes: number, atNs: number): void {
    this.drainedNs = Math.max(this.drainedNs, atNs) + timeFor(bytes, COSTS_NS.sendPerKilobyte);
    this.writes.push({ atNs, drainedNs: this.drainedNs });
    let left = bytes;
    for (let reply = this.replyBuffer[0]; reply && left > 0; reply = this.replyBuffer[0]) {
      const taken = Math.min(left, reply.bytesLeft);
      left -= taken;
      reply.bytesLeft -= taken;
      if (reply.bytesLeft > 0) return;
      reply.request.answeredNs = atNs;
      this.replyBuffer.shift();
    }
  }
}
