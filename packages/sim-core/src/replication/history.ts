import type { Server } from '../server/server.ts';

const REPLID_DIGITS = 40;
const NO_REPLID = '0'.repeat(REPLID_DIGITS);

/** Which stream of writes this node's data comes from, and how many of its bytes the node has. */
export class History {
  replid: string;
  offset = 0;
  /** The stream that this node followed before it was promoted, and the first offset that is not from it. */
  replid2 = NO_REPLID;
  secondOffset = -1;
  /** Redis keeps no stream, and its offset stays 0, until the node has had a replica or a master. */
  hasBegun = false;

  constructor(private readonly server: Server) {
    this.replid = this.newReplid();
  }

  /** A first replica has arrived. */
  begin(): void {
    if (!this.hasBegun) this.adopt(this.newReplid(), this.offset);
  }

  adopt(replid: string, offset: number): void {
    this.hasBegun = true;
    this.replid = replid;
    this.replid2 = NO_REPLID;
    this.secondOffset = -1;
    if (offset !== this.offset) this.advanceTo(offset);
  }

  /** On promotion: the offset carries on under a new id. */
  branch(): void {
    this.replid2 = this.replid;
    this.secondOffset = this.offset + 1;
    this.replid = this.newReplid();
  }

  advanceTo(offset: number): void {
    this.offset = offset;
    this.server.trace.emit({ type: 'replication.advanced', node: this.server.name, offset });
  }

  private newReplid(): string {
    return this.server.host.random.hex(REPLID_DIGITS);
  }
}
