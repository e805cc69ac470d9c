import type { Context } from './context.ts';
import {
  AuthenticationError,
  ConnectionError,
  ignore,
  messageOf,
  ReplyError,
  ShutdownError,
  TimeoutError,
} from './errors.ts';
import type { ConnectionUse } from './events.ts';
import type { Command, Connection, ConnectionListener, RawReply } from './ports.ts';
import { isErrorReply } from './replies.ts';
import type { Endpoints } from './url.ts';

/** One `Connection`, logged in, with a time limit on every step and typed errors. Once closed it stays closed. */
export class Link {
  readonly address: string;
  onMessage: ConnectionListener['onMessage'] = ignore;
  readonly #context: Context;
  readonly #use: ConnectionUse;
  readonly #closeHooks = new Set<(cause: Error) => void>();
  #connection: Connection | undefined;
  #closedBy: Error | undefined;

  private constructor(context: Context, address: string, use: ConnectionUse) {
    this.#context = context;
    this.address = address;
    this.#use = use;
  }

  /** `onCreate` gets the link before it connects, so that it can be closed meanwhile. */
  static async open(
    context: Context,
    endpoints: Endpoints,
    address: string,
    use: ConnectionUse,
    onCreate: (link: Link) => void,
  ): Promise<Link> {
    context.throwIfShutDown();
    const link = new Link(context, address, use);
    link.onClose(context.onShutdown(() => link.close(new ShutdownError())));
    onCreate(link);
    try {
      await link.#connect();
      await link.#logIn(endpoints);
      return link;
    } catch (error) {
      link.close(error as Error);
      throw error;
    }
  }

  get isOpen(): boolean {
    return this.#closedBy === undefined;
  }

  throwIfClosed(): void {
    if (this.#closedBy) throw this.#closedBy;
  }

  /** Returns a function that removes the hook. */
  onClose(hook: (cause: Error) => void): () => void {
    this.#closeHooks.add(hook);
    return () => this.#closeHooks.delete(hook);
  }

  /**
   * Throws if nothing was written; the promises reject if a reply is lost. Of several, any may be left unread.
   * A late reply closes the link, since all that is sent after it would queue behind it.
   */
  send(commands: readonly Command[], timeoutMs: number, request?: number): Promise<RawReply>[] {
    this.throwIfClosed();
    const sent = (this.#connection as Connection).send(commands, request);
    const cancelTimer = this.#context.startTimer(
      timeoutMs,
      () => this.close(new TimeoutError(`${this.address} did not answer within ${timeoutMs} ms`)),
      'reply',
    );
    let dueCount = sent.length;
    const onReply = (reply: RawReply): RawReply => {
      if (--dueCount === 0) cancelTimer();
      return reply;
    };
    const onLost = (cause: unknown): never => {
      cancelTimer();
      throw this.#onBroken(cause);
    };
    const replies = sent.map((reply) => reply.then(onReply, onLost));
    if (replies.length > 1) for (const reply of replies) reply.catch(ignore);
    return replies;
  }

  close(cause: Error): void {
    if (this.#closedBy) return;
    this.#closedBy = cause;
    if (this.#connection) {
      this.#connection.close();
      this.#context.emit({ type: 'connection.closed', address: this.address, use: this.#use });
    }
    for (const hook of this.#closeHooks) hook(cause);
  }

  #onBroken(cause: unknown): Error {
    const error =
      this.#closedBy ?? new ConnectionError(`Connection to ${this.address} failed: ${messageOf(cause)}`, { cause });
    this.close(error);
    return error;
  }

  #connect(): Promise<void> {
    const { settings, ports } = this.#context;
    const attempt = new AbortController();
    const listener: ConnectionListener = {
      onMessage: (channel, message) => this.onMessage(channel, message),
      onClose: (cause) => this.#onBroken(cause),
    };
    const cancelTimer = this.#context.startTimer(
      settings.connectTimeout,
      () =>
        this.close(
          new TimeoutError(`${this.address} did not accept a connection within ${settings.connectTimeout} ms`),
        ),
      'connect',
    );
    return new Promise((resolve, reject) => {
      const removeHook = this.onClose((cause) => {
        cancelTimer();
        attempt.abort(cause);
        reject(cause);
      });
      const onOpen = (connection: Connection): void => {
        if (this.#closedBy) {
          connection.close();
          return;
        }
        cancelTimer();
        removeHook();
        this.#connection = connection;
        this.#context.emit({ type: 'connection.opened', address: this.address, use: this.#use });
        resolve();
      };
      ports.connect(this.address, listener, attempt.signal).then(onOpen, listener.onClose);
    });
  }

  async #logIn({ username, password, database }: Endpoints): Promise<void> {
    if (username !== '' || password !== '') {
      const refusal = await this.#refusalOf(username === '' ? ['AUTH', password] : ['AUTH', username, password]);
      // Only the code is passed on: a server that lacks AUTH quotes its arguments.
      if (refusal) throw new AuthenticationError(`${this.address} refused the URL's credentials (${refusal.code})`);
    }
    if (database !== 0) {
      const refusal = await this.#refusalOf(['SELECT', database]);
      if (refusal) throw refusal;
    }
  }

  async #refusalOf(command: Command): Promise<ReplyError | undefined> {
    const reply = await (this.send([command], this.#context.settings.timeout)[0] as Promise<RawReply>);
    return isErrorReply(reply) ? new ReplyError(reply.error) : undefined;
  }
}
