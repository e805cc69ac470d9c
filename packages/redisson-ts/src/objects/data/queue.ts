import { CheckedCodec, type Codec } from '../../codecs/codec.ts';
import type { RawReply } from '../../transport/ports.ts';
import { check } from '../../transport/validation.ts';
import { type DataServices, isPositive, read, write } from './calls.ts';
import { DataObject } from './data-object.ts';

/** A list that is added to at the right and polled at the left, as Java's `RQueue`. */
export class Queue<Value> extends DataObject {
  protected readonly codec: CheckedCodec<Value>;

  constructor(services: DataServices, name: string, codec: Codec<Value>) {
    super(services, name);
    this.codec = new CheckedCodec(codec);
  }

  /** For a delayed queue, which encodes as its destination does. */
  static codecOf<Value>(queue: Queue<Value>): CheckedCodec<Value> {
    check('The destination', queue, { expected: 'a queue', accepts: (value) => value instanceof Queue });
    return queue.codec;
  }

  /** Resolves with true, since the queue has no bound. */
  add(value: Value): Promise<boolean> {
    return this.call(() => write('RPUSH', this.name, [this.codec.encode(value)]), isPositive);
  }

  offer(value: Value): Promise<boolean> {
    return this.add(value);
  }

  /** Removes and returns the oldest element, or null if there is none. */
  poll(): Promise<Value | null> {
    return this.call(() => write('LPOP', this.name), this.codec.decodeOrNull);
  }

  peek(): Promise<Value | null> {
    return this.call(() => read('LINDEX', this.name, [0]), this.codec.decodeOrNull);
  }

  size(): Promise<number> {
    return this.call(() => read('LLEN', this.name), Number);
  }

  /** Oldest first. It removes nothing. */
  readAll(): Promise<Value[]> {
    return this.call(
      () => read('LRANGE', this.name, [0, -1]),
      (reply) => (reply as RawReply[]).map(this.codec.decode),
    );
  }
}
