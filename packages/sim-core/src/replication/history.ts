import type { FullSyncReason } from '../events/index.ts';
import { ID_DIGITS } from '../kernel/random.ts';
import type { StreamPosition } from '../persistence/rdb.ts';
import type { Server } from '../server/server.ts';
import { Backlog } from './backlog.ts';
import { NO_HISTORY, type Psync } from './protocol.ts';

const NO_REPLID = '0'.repeat(ID_DIGITS);

/** Which stream of writes this node's data comes from, and how many of its bytes the node has. */
export class History {
  replid = NO_REPLID;
  offset = 0;
  /** The database that the stream has selected, which a partial resync does not repeat. */
  db = 0;
  /** The stream that this one branched from, and the first offset that is not from it. */
  replid2 = NO_REPLID;
  secondOffset = -1;
  /** Redis keeps no stream, and its offset stands still, until the node has had a replica or synced with a master. */
  backlog: Backlog | undefined;
  /** True for a node that was started as a replica with no saved history, until it has synced or been promoted. */
  isBlank = false;

  constructor(private readonly server: Server) {
    this.startAnew();
  }

  /** What this node asks of a master. */
  get psync(): Psync {
    return this.isBlank ? NO_HISTORY : { replid: this.replid, offset: this.offset + 1 };
  }

  /** What a snapshot records. A master with no backlog counts no writes, so its offset says nothing of its data. */
  position(isReplica: boolean): StreamPosition | undefined {
    const { replid, offset, db } = this;
    return (isReplica ? !this.isBlank : this.backlog) ? { replid, offset, db } : undefined;
  }

  /** A master may have written past its snapshot before it died, so it goes on under a new id. */
  restore({ replid, offset, db }: StreamPosition, isReplica: boolean): void {
    this.db = db;
    this.advanceTo(offset);
    if (isReplica) this.startAnew(replid);
    else {
      this.rename(this.replid, replid, offset + 1);
      this.keepBacklog();
    }
  }

  /** Undefined if the backlog can serve the request. */
  fullSyncReason({ replid, offset }: Psync): FullSyncReason | undefined {
    if (replid === NO_HISTORY.replid) return 'first';
    if (replid !== this.replid && replid !== this.replid2) return 'replid';
    if (offset > (replid === this.replid ? this.offset + 1 : this.secondOffset)) return 'ahead';
    return this.backlog && offset >= this.backlog.firstOffset ? undefined : 'backlog';
  }

  /** A first replica has arrived. Writes so far were not counted, so the id must be one that nobody has. */
  begin(): void {
    if (this.backlog) return;
    this.startAnew();
    this.keepBacklog();
  }

  /** Writes will go uncounted from here, so the id must not be continued from. */
  end(): void {
    this.backlog?.free();
    this.backlog = undefined;
    this.startAnew();
  }

  /** After a full sync. */
  adopt({ replid, offset, db }: StreamPosition): void {
    this.db = db;
    this.startAnew(replid);
    this.advanceTo(offset);
    this.backlog = new Backlog(this.server, offset);
  }

  /** The offset carries on under another id: a new one on promotion, or that of a master which was promoted. */
  branch(replid = this.newReplid()): void {
    this.rename(replid, this.replid, this.offset + 1);
  }

  keepBacklog(): void {
    this.backlog ??= new Backlog(this.server, this.offset);
  }

  advanceTo(offset: number): void {
    this.offset = offset;
    const { trace, nowMs: at } = this.server.host.kernel;
    const { length: id, cause } = trace;
    trace.emitStamped({ type: 'replication.advanced', node: this.server.name, offset, id, at, cause });
  }

  private startAnew(replid = this.newReplid()): void {
    this.rename(replid, NO_REPLID, -1);
  }

  private rename(replid: string, replid2: string, secondOffset: number): void {
    this.replid = replid;
    this.replid2 = replid2;
    this.secondOffset = secondOffset;
    this.isBlank = false;
    this.server.trace.emit({ type: 'replication.id', node: this.server.name, replid, replid2 });
  }

  private newReplid(): string {
    return this.server.host.random.id();
  }
}
