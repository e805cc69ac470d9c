import type { Timer } from '../kernel/kernel.ts';
import type { Bytes } from '../resp/bytes.ts';
import { type Argv, type ErrorReply, NIL_ARRAY, type Reply } from '../resp/reply.ts';
import { type ListEnd, popOne } from '../store/commands/lists.ts';
import type { Client } from './client.ts';
import type { Server } from './server.ts';

interface Waiter {
  readonly client: Client;
  readonly keys: Argv;
  readonly end: ListEnd;
  readonly timeout: Timer | undefined;
  unblock(reply: Reply): void;
}

/** The clients that wait in BLPOP or BRPOP, longest first. */
export class BlockedPops {
  private readonly waiters = new Set<Waiter>();
  private readonly writtenKeys = new Set<Bytes>();

  constructor(private readonly server: Server) {
    server.hooks.keyWritten.push((key) => {
      if (this.waiters.size > 0) this.writtenKeys.add(key);
    });
  }

  /** A timeout of 0 waits for ever. */
  add(client: Client, keys: Argv, end: ListEnd, timeoutMs: number): void {
    const waiter: Waiter = {
      client,
      keys,
      end,
      timeout: timeoutMs === 0 ? undefined : this.server.process.after(timeoutMs, () => this.answer(waiter, NIL_ARRAY)),
      unblock: client.block({ cancel: () => this.remove(waiter) }),
    };
    this.waiters.add(waiter);
  }

  /** Ends each wait for which `refusalOf` has an error, such as MOVED. The connections stay open. */
  refuse(refusalOf: (key: Bytes, client: Client) => ErrorReply | undefined): void {
    for (const waiter of this.waiters) {
      for (const key of waiter.keys) {
        const refusal = refusalOf(key, waiter.client);
        if (!refusal) continue;
        this.answer(waiter, refusal);
        break;
      }
    }
  }

  /** Called once a whole command, script or transaction is over, so an item that it took back wakes nobody. */
  serve(): void {
    const { keyspace, changes } = this.server;
    for (const key of this.writtenKeys) {
      for (const waiter of this.waiters) {
        if (keyspace.peek(key)?.value.type !== 'list') break;
        if (!waiter.keys.includes(key)) continue;
        const context = { keyspace, propagate: (effect: Argv) => changes.propagate(effect) };
        const item = changes.atomically(() => popOne(waiter.end, context, key));
        if (item !== undefined) this.answer(waiter, [key, item]);
      }
      this.writtenKeys.delete(key);
    }
  }

  private answer(waiter: Waiter, reply: Reply): void {
    this.remove(waiter);
    // The client's next commands must not run in the middle of the one that woke it.
    this.server.process.after(0, () => waiter.unblock(reply));
  }

  private remove(waiter: Waiter): void {
    waiter.timeout?.cancel();
    this.waiters.delete(waiter);
  }
}
