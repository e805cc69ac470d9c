import { type KeyedRequest, Pipeline } from '../../executor/pipeline.ts';
import { InvalidArgumentError, ignore } from '../../transport/errors.ts';
import type { RawReply } from '../../transport/ports.ts';
import { BatchableObjects } from './batchable-objects.ts';
import { type DataServices, listOf } from './calls.ts';

type Results<Calls extends readonly unknown[]> = { -readonly [Index in keyof Calls]: Awaited<Calls[Index]> };

/**
 * Collects calls, and sends them in one write to each master. It is not a transaction.
 * A call's promise settles only after `execute`, so do not await it before that.
 */
export class Batch extends BatchableObjects {
  protected readonly dataServices: DataServices;
  readonly #requests: KeyedRequest[] = [];
  readonly #results: Promise<unknown>[] = [];
  /** A reply for each request, once the batch is executed. */
  readonly #replies: Promise<Promise<RawReply>[]>;
  #start: () => void = ignore;
  #isExecuted = false;
  /** The first bad argument, which keeps the whole batch from being sent. */
  #refusal: unknown;

  constructor(services: DataServices) {
    super();
    this.dataServices = { ...services, call: (prepare, parse) => this.#enqueue(prepare, parse) };
    this.#replies = new Promise<void>((resolve) => {
      this.#start = resolve;
    }).then(() => {
      if (this.#refusal) throw this.#refusal;
      return new Pipeline(services.context, services.executor).run(this.#requests);
    });
  }

  /** Resolves with every call's result in order. Rejects with the earliest call's error, though the others have run. */
  execute(): Promise<unknown[]>;
  /** The same, but resolves with the results of these calls, each with its type. */
  execute<const Calls extends readonly Promise<unknown>[]>(calls: Calls): Promise<Results<Calls>>;
  async execute(calls: readonly Promise<unknown>[] = this.#results): Promise<unknown[]> {
    const wanted = listOf('The calls', calls);
    this.#throwIfExecuted();
    this.#isExecuted = true;
    this.#start();
    await this.#replies;
    for (const result of this.#results) await result;
    return Promise.all(wanted);
  }

  #throwIfExecuted(): void {
    if (this.#isExecuted) throw new InvalidArgumentError('This batch was already executed. Create another');
  }

  #enqueue<Result>(prepare: () => KeyedRequest, parse: (reply: RawReply) => Result): Promise<Result> {
    // Thrown, since calls on a batch are seldom awaited and no `execute` is left to report it.
    this.#throwIfExecuted();
    const index = this.#requests.length;
    try {
      this.#requests.push(prepare());
    } catch (error) {
      this.#refusal ??= error;
    }
    const result = this.#replies.then((replies) => replies[index] as Promise<RawReply>).then(parse);
    result.catch(ignore);
    this.#results.push(result);
    return result;
  }
}
