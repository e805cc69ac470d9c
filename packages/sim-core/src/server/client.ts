import type { Timer } from '../kernel/kernel.ts';
import type { Bytes } from '../resp/bytes.ts';
import type { Reply } from '../resp/reply.ts';
import type { TypedReply } from '../resp/typed-reply.ts';
import type { Invocation } from './command.ts';
import type { Connection } from './connection.ts';

interface Transaction {
  readonly queued: Invocation[];
  /** A command was refused while queueing, so EXEC will abort. */
  failed: boolean;
}

/** What the server remembers between one caller's commands. */
export class Client {
  name: Bytes | null = null;
  protocol: 2 | 3 = 2;
  transaction: Transaction | undefined;

  /** The one client with no connection is a replica's master, whose commands are never refused or answered. */
  constructor(
    readonly id: number,
    readonly connection?: Connection,
  ) {}

  get isMaster(): boolean {
    return this.connection === undefined;
  }

  /** The `app` field of this client's events. */
  get origin(): { app?: string } {
    const host = this.connection?.remote;
    return host?.kind === 'app' ? { app: host.name } : {};
  }

  push(push: readonly Reply[]): void {
    this.connection?.push(push);
  }

  /**
   * Holds back this client's further commands until the returned function gives the reply.
   * The command then returns `BLOCKED`. `wait` is cancelled if the connection closes first.
   */
  block(wait?: Timer): (reply: TypedReply) => void {
    if (!this.connection) throw new Error('a master sent a blocking command');
    return this.connection.block(wait);
  }
}
