import type { Codec } from '../../codecs/codec.ts';
import { isTransient } from '../../executor/failures.ts';
import { outlastOutage } from '../../executor/outage.ts';
import type { RawReply } from '../../transport/ports.ts';
import { checkOptions, SIGNAL, WAIT_TIME } from '../../transport/validation.ts';
import { type DataServices, write } from './calls.ts';
import { Queue } from './queue.ts';
import type { QueueLines } from './queue-lines.ts';

export interface TakeOptions {
  /** Gives up, with the signal's reason. An element that was already being removed is returned all the same. */
  signal?: AbortSignal;
}

export interface PollOptions extends TakeOptions {
  /** Milliseconds to wait while the queue is empty or its master is out of reach. Default 0. */
  waitTime?: number;
}

/** A queue whose takers can wait, as Java's `RBlockingQueue`. One client's takers are served in order. */
export class BlockingQueue<Value> extends Queue<Value> {
  readonly #lines: QueueLines;

  constructor(services: DataServices, name: string, codec: Codec<Value>, lines: QueueLines) {
    super(services, name, codec);
    this.#lines = lines;
  }

  async put(value: Value): Promise<void> {
    await this.add(value);
  }

  /** Removes and returns the oldest element, however long it takes for one to come. */
  async take(options: TakeOptions = {}): Promise<Value> {
    checkOptions(options, { signal: SIGNAL });
    return this.codec.decode(await this.#pop(Infinity, options.signal));
  }

  /** Resolves with null if the queue is still empty after `waitTime`. */
  override async poll(options: PollOptions = {}): Promise<Value | null> {
    checkOptions(options, { waitTime: WAIT_TIME, signal: SIGNAL });
    return this.codec.decodeOrNull(await this.#pop(options.waitTime ?? 0, options.signal));
  }

  async #pop(waitTimeMs: number, signal: AbortSignal | undefined): Promise<RawReply> {
    signal?.throwIfAborted();
    const { context, executor } = this.services;
    const untilMs = context.clock.monotonicMs() + waitTimeMs;
    const leftMs = (): number => untilMs - context.clock.monotonicMs();
    const pop = async (): Promise<RawReply> => (await executor.run({ ...write('LPOP', this.name), signal })).reply;
    if (waitTimeMs === 0) return pop();
    return outlastOutage(context, executor.scanner, { untilMs, tolerates: isTransient, signal }, async () => {
      for (;;) {
        const element = await this.#lines.popInTurn(this.name, leftMs(), pop, signal);
        if (element !== null || leftMs() <= 0) return element;
      }
    });
  }
}
