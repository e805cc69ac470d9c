import { RunningHash } from './hash.ts';

/** An event's position in its run, from 0. */
export type EventId = number;

/** An event's place in its run. `at` is in virtual milliseconds; `cause` is null for a root. */
type Stamp = { id: EventId; at: number; cause: EventId | null };

export type Stamped<Event> = Event & Readonly<Stamp>;

export type TraceSoFar = Pick<Trace<object>, 'hash' | 'bytes'>;

/** Stamps events, hashes them and hands them to readers. It keeps none: recording is one optional reader. */
export class Trace<Event extends object> {
  /** What is being handled now. Events and scheduled tasks inherit it. */
  cause: EventId | null = null;
  /** Off when nobody reads of each message, command and written key, so that those events need not be made. */
  isDetailed = true;
  /** Off for a run that real clients and the real clock take part in, which cannot be repeated. */
  isHashed = true;
  private nextId = 0;
  private readonly digest = new RunningHash();
  private readers: readonly ((event: Stamped<Event>) => void)[] = [];

  constructor(private readonly nowMs: () => number) {}

  get hash(): string {
    return this.digest.hex;
  }

  /** How much data the events hold, as against the memory that it takes to keep them. */
  get bytes(): number {
    return this.digest.bytes;
  }

  get length(): number {
    return this.nextId;
  }

  /** Returns a function that removes the reader. */
  read(reader: (event: Stamped<Event>) => void): () => void {
    this.readers = [...this.readers, reader];
    return () => {
      this.readers = this.readers.filter((other) => other !== reader);
    };
  }

  /** Takes over `event`: nothing in it may change afterwards. */
  emit(event: Event): EventId {
    const stamped = event as Event & Stamp;
    stamped.id = this.nextId;
    stamped.at = this.nowMs();
    stamped.cause = this.cause;
    return this.emitStamped(stamped);
  }

  /**
   * For the commonest events, which are written with their stamp: `length`, the time and `cause`.
   * Adding it afterwards makes the object grow, which costs as much as hashing it.
   */
  emitStamped(stamped: Stamped<Event>): EventId {
    const id = this.nextId++;
    if (this.isHashed) this.digest.add(stamped);
    for (const reader of this.readers) reader(stamped);
    return id;
  }

  /** Emits an event and makes it the cause of whatever the running task does next. */
  enter(event: Event): EventId {
    this.cause = this.emit(event);
    return this.cause;
  }

  /** Runs `action` as an effect of `cause`, then goes back to the present cause. */
  because<Result>(cause: EventId | null, action: () => Result): Result {
    const outer = this.cause;
    this.cause = cause;
    try {
      return action();
    } finally {
      this.cause = outer;
    }
  }
}
