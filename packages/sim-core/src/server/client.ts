import type { Timer } from '../kernel/kernel.ts';
import type { Bytes } from '../resp/bytes.ts';
import { NIL_ARRAY, type Reply } from '../resp/reply.ts';
import type { TypedReply } from '../resp/typed-reply.ts';
import type { Invocation } from './command.ts';
import type { Connection } from './connection.ts';

interface Transaction {
  readonly queued: Invocation[];
  /** A command was refused while queueing, so EXEC will abort. */
  failed: boolean;
}

/** A blocking command, as CLIENT UNBLOCK can end it. */
interface Wait extends Timer {
  answer(reply: TypedReply): void;
  timeoutReply(): TypedReply;
}

/** What the server remembers between one caller's commands. */
export class Client {
  name: Bytes | null = null;
  /** The selected database. */
  db = 0;
  protocol: 2 | 3 = 2;
  transaction: Transaction | undefined;
  wait: Wait | undefined;
  isAuthenticated = false;
  /** CLIENT NO-EVICT. It only shows in CLIENT LIST, as no client is ever evicted. */
  isSparedEviction = false;
  /** CLIENT REPLY SKIP and OFF. */
  repliesToDrop = 0;
  lastCommand: string | undefined;
  activeSeconds: number;
  /** Of a real socket. */
  peerAddress: string | undefined;

  /** The one client with no connection is a replica's master, whose commands are never refused or answered. */
  constructor(
    readonly id: number,
    readonly connection?: Connection,
    readonly connectedSeconds = 0,
  ) {
    this.activeSeconds = connectedSeconds;
  }

  /** A simulated client has no address, so its host's name and its id stand for one. */
  get address(): string {
    return this.peerAddress ?? `${this.connection?.remote.name}:${this.id}`;
  }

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
  block(wait?: Timer, timeoutReply = (): TypedReply => NIL_ARRAY): (reply: TypedReply) => void {
    if (!this.connection) throw new Error('a master sent a blocking command');
    const unblock = this.connection.block(wait);
    let isAnswered = false;
    const answer = (reply: TypedReply): void => {
      if (isAnswered) return;
      isAnswered = true;
      this.wait = undefined;
      unblock(reply);
    };
    this.wait = wait && { cancel: () => wait.cancel(), answer, timeoutReply };
    return answer;
  }
}
