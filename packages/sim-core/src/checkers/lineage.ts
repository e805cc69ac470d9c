import type { EventId, EventOf, FsyncPolicy, TraceEvent } from '../events/index.ts';
import { Acknowledgements } from './acknowledgements.ts';
import type { Fleet } from './fleet.ts';

type KeyEvent = EventOf<'key.written' | 'key.deleted' | 'key.expired' | 'key.evicted' | 'keyspace.flushed'>;

/** One change that a master made. With those before it, it stands for a whole data set. */
export interface Change {
  readonly event: KeyEvent;
  readonly previous: Change | undefined;
  /** The master threw the key away because its slot had gone to another. */
  readonly isSlotLoss: boolean;
  isAcknowledged: boolean;
}

/** The data that a node has in each place. Undefined is none. */
interface Copies {
  memory?: Change;
  rdb?: Change;
  /** Kept up to date only once the AOF is no longer being written. */
  aof?: Change;
  aofSynced?: Change;
  fsync?: FsyncPolicy;
  /** A snapshot that has arrived and is about to replace `memory`. */
  arriving?: { data: Change | undefined };
}

/** A copy of some data ceased to exist. */
export interface Erasure {
  readonly data: Change;
  readonly event: EventOf<'node.crashed' | 'keyspace.flushed' | 'aof.truncated' | 'disk.loaded'>;
}

export function* newestFirst(data: Change | undefined): Generator<Change> {
  for (let change = data; change; change = change.previous) yield change;
}

/** Follows every write from the master that ran it to the replicas and the disks that come to hold it. */
export class Lineage {
  readonly erasures: Erasure[] = [];
  private readonly copies = new Map<string, Copies>();
  /** By `message.sent`. A stream or a snapshot brings a replica to where its sender was at the time. */
  private readonly travelling = new Map<EventId, { to: string; data: Change | undefined; isSnapshot: boolean }>();
  private readonly acknowledgements = new Acknowledgements();

  constructor(private readonly fleet: Fleet) {}

  memoryOf(node: string): Change | undefined {
    return this.of(node).memory;
  }

  /** What the node has now, or could load if it were restarted. */
  survivingAt(node: string): (Change | undefined)[] {
    const { memory, rdb, aof } = this.of(node);
    return this.fleet.peers.get(node)?.isUp ? [memory] : [rdb, aof];
  }

  read(event: TraceEvent): void {
    this.acknowledgements.read(event);
    switch (event.type) {
      case 'message.sent':
        if (event.label.kind === 'stream' || event.label.kind === 'snapshot') {
          const isSnapshot = event.label.kind === 'snapshot';
          this.travelling.set(event.id, { to: event.to, data: this.memoryOf(event.from), isSnapshot });
        }
        break;
      case 'message.delivered':
        this.deliver(event.message);
        break;
      case 'key.written':
      case 'key.deleted': {
        const source = this.fleet.sourceOf(event);
        if (source === 'client') this.acknowledgements.expect(this.append(event));
        else if (source === 'slot-lost') this.append(event, true);
        break;
      }
      case 'key.expired':
      case 'key.evicted':
        this.append(event);
        break;
      case 'keyspace.flushed':
        this.flush(event);
        break;
      default:
        this.readDisk(event);
    }
  }

  private readDisk(event: TraceEvent): void {
    if (event.type === 'rdb.saved') this.of(event.node).rdb = this.memoryOf(event.node);
    else if (event.type === 'aof.synced') this.of(event.node).aofSynced = this.memoryOf(event.node);
    else if (event.type === 'aof.configured') {
      const copies = this.of(event.node);
      closeAof(copies);
      if (event.fsync !== 'off') copies.fsync = event.fsync;
    } else if (event.type === 'node.crashed') {
      const copies = this.of(event.node);
      closeAof(copies);
      this.erase(event, copies.memory);
      copies.memory = undefined;
    } else if (event.type === 'aof.truncated') {
      const copies = this.of(event.node);
      this.erase(event, copies.aof);
      copies.aof = copies.aofSynced;
    } else if (event.type === 'disk.loaded') {
      const copies = this.of(event.node);
      this.erase(event, copies.rdb);
      this.erase(event, copies.aof);
      this.copies.set(event.node, event.file === 'none' ? {} : { ...copies, memory: copies[event.file] });
    }
  }

  private deliver(message: EventId): void {
    const parcel = this.travelling.get(message);
    if (!parcel) return;
    this.travelling.delete(message);
    const copies = this.of(parcel.to);
    if (parcel.isSnapshot) copies.arriving = parcel;
    else copies.memory = parcel.data;
  }

  private flush(event: EventOf<'keyspace.flushed'>): void {
    const copies = this.of(event.node);
    if (copies.arriving) {
      this.erase(event, copies.memory);
      copies.memory = copies.arriving.data;
      copies.arriving = undefined;
    } else if (this.fleet.peers.get(event.node)?.isMaster) this.append(event);
  }

  private append(event: KeyEvent, isSlotLoss = false): Change {
    const copies = this.of(event.node);
    copies.memory = { event, previous: copies.memory, isSlotLoss, isAcknowledged: false };
    return copies.memory;
  }

  private erase(event: Erasure['event'], data: Change | undefined): void {
    if (data) this.erasures.push({ data, event });
  }

  private of(node: string): Copies {
    const copies = this.copies.get(node) ?? {};
    this.copies.set(node, copies);
    return copies;
  }
}

function closeAof(copies: Copies): void {
  if (copies.fsync) copies.aof = copies.memory;
  if (copies.fsync === 'always') copies.aofSynced = copies.memory;
  copies.fsync = undefined;
}
