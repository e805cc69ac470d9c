import type { Timer } from '../kernel/kernel.ts';
import type { Bytes } from '../resp/bytes.ts';
import { type Argv, type ErrorReply, NIL_ARRAY } from '../resp/reply.ts';
import type { TypedReply } from '../resp/typed-reply.ts';
import type { Client } from './client.ts';
import { orError } from './command.ts';
import type { Server } from './server.ts';

/** What a blocking command waits for. */
export interface Demand {
  readonly keys: Argv;
  readonly type: 'list' | 'zset';
  /** 0 waits for ever. */
  readonly timeoutMs: number;
  /** Does the command's work on one of the keys, and gives its reply. Undefined if that key is missing. */
  take(key: Bytes, hasWaited: boolean): TypedReply | undefined;
}

interface Waiter {
  readonly demand: Demand;
  readonly lines: readonly Line[];
  readonly timeout: Timer | undefined;
  unblock(reply: TypedReply): void;
}

/** The clients that wait on one key, longest first. */
interface Line {
  readonly db: number;
  readonly key: Bytes;
  readonly clients: Set<Client>;
}

const lineName = (db: number, key: Bytes): string => `${db} ${key}`;

/** The clients that wait for a list or a sorted set to appear. */
export class BlockedPops {
  private readonly waiters = new Map<Client, Waiter>();
  private readonly lines = new Map<string, Line>();
  /** Those whose key has been written, in that order. */
  private readonly readyLines = new Set<Line>();

  constructor(private readonly server: Server) {
    server.hooks.keyWritten.push((key, db) => {
      const line = this.lines.size > 0 && this.lines.get(lineName(db, key));
      if (line) this.readyLines.add(line);
    });
  }

  add(client: Client, demand: Demand): void {
    const { keys, timeoutMs } = demand;
    this.waiters.set(client, {
      demand,
      lines: keys.map((key) => this.join(client, key)),
      timeout: timeoutMs === 0 ? undefined : this.server.process.after(timeoutMs, () => this.answer(client, NIL_ARRAY)),
      unblock: client.block({ cancel: () => this.remove(client) }),
    });
  }

  /** Ends each wait for which `refusalOf` has an error, such as MOVED. The connections stay open. */
  refuse(refusalOf: (key: Bytes, client: Client) => ErrorReply | undefined): void {
    if (this.waiters.size === 0) return;
    for (const [client, { demand }] of this.waiters) {
      for (const key of demand.keys) {
        const refusal = refusalOf(key, client);
        if (!refusal) continue;
        this.answer(client, refusal);
        break;
      }
    }
  }

  /**
   * Called once a whole command, script or transaction is over, so an item that it took back wakes nobody.
   * A BLMOVE that is served makes its destination ready, which then has its turn in this same loop.
   */
  serve(): void {
    for (const line of this.readyLines) {
      this.readyLines.delete(line);
      this.serveLine(line);
    }
  }

  private serveLine({ db, key, clients }: Line): void {
    const { databases, changes } = this.server;
    for (const client of clients) {
      const type = databases.at(db).peek(key)?.value.type;
      if (type !== 'list' && type !== 'zset') return;
      const demand = this.waiters.get(client)?.demand;
      if (demand?.type !== type) continue;
      const reply = changes.atomically(() => orError(() => demand.take(key, true)));
      if (reply !== undefined) this.answer(client, reply);
    }
  }

  private answer(client: Client, reply: TypedReply): void {
    const waiter = this.remove(client);
    // The client's next commands must not run in the middle of the one that woke it.
    this.server.process.after(0, () => waiter?.unblock(reply));
  }

  private join(client: Client, key: Bytes): Line {
    const { db } = client;
    const line = this.lines.get(lineName(db, key)) ?? { db, key, clients: new Set() };
    this.lines.set(lineName(db, key), line);
    line.clients.add(client);
    return line;
  }

  private remove(client: Client): Waiter | undefined {
    const waiter = this.waiters.get(client);
    this.waiters.delete(client);
    waiter?.timeout?.cancel();
    for (const { db, key, clients } of waiter?.lines ?? []) {
      clients.delete(client);
      if (clients.size === 0) this.lines.delete(lineName(db, key));
    }
    return waiter;
  }
}
