import type { Context } from '../transport/context.ts';
import { TimeoutError } from '../transport/errors.ts';
import type { ConnectionUse } from '../transport/events.ts';
import { Link } from '../transport/link.ts';
import type { Endpoints } from '../transport/url.ts';
import { Pool } from './pool.ts';

/** The connections to one node, each opened when it is first needed. */
export class NodeLinks {
  readonly #context: Context;
  readonly #endpoints: Endpoints;
  readonly #address: string;
  readonly #pool: Pool;
  /** The shared and the subscriber connections, from the moment each starts to open. */
  readonly #standing = new Map<string, Promise<Link>>();
  readonly #open = new Map<Link, ConnectionUse>();
  readonly #opening = new Set<Link>();
  #shared: Link | undefined;
  #closedBy: Error | undefined;

  constructor(context: Context, endpoints: Endpoints, address: string) {
    this.#context = context;
    this.#endpoints = endpoints;
    this.#address = address;
    this.#pool = new Pool(context, () => this.#connect('leased'));
  }

  /** The shared link while it is open, which spares a request the wait for `take`. */
  get shared(): Link | undefined {
    return this.#shared?.isOpen ? this.#shared : undefined;
  }

  /**
   * Every link taken is given back. Sharded subscriptions have a link of their own, since it is closed when one of
   * their slots moves.
   */
  take(use: ConnectionUse, isSharded = false): Promise<Link> {
    if (use === 'leased') return this.#pool.lease();
    const purpose = isSharded ? 'sharded' : use;
    let link = this.#standing.get(purpose);
    if (!link) {
      link = this.#connect(use, purpose);
      link.catch(() => this.#standing.delete(purpose));
      this.#standing.set(purpose, link);
    }
    return link;
  }

  giveBack(use: ConnectionUse, link: Link): void {
    if (use === 'leased') this.#pool.release(link);
  }

  /** For good: a request that is queued for the pool must not open another. */
  closeAll(cause: Error): void {
    this.#closedBy = cause;
    for (const link of [...this.#opening, ...this.#open.keys()]) link.close(cause);
  }

  async #connect(use: ConnectionUse, purpose: string = use): Promise<Link> {
    if (this.#closedBy) throw this.#closedBy;
    const link = await Link.open(this.#context, this.#endpoints, this.#address, use, (created) => {
      this.#opening.add(created);
      created.onClose(() => this.#opening.delete(created));
    });
    this.#opening.delete(link);
    link.throwIfClosed();
    this.#open.set(link, use);
    if (use === 'shared') this.#shared = link;
    link.onClose((cause) => {
      this.#open.delete(link);
      this.#standing.delete(purpose);
      if (cause instanceof TimeoutError) this.#closeSilent(cause);
    });
    return link;
  }

  /** What killed one socket without a word may have killed those that expect no reply, and they would never tell. */
  #closeSilent(cause: Error): void {
    this.#pool.closeIdle(cause);
    for (const [link, use] of this.#open) if (use === 'subscriber') link.close(cause);
  }
}
