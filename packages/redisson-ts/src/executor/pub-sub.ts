import type { Context } from '../transport/context.ts';
import { ignore, ReplyError } from '../transport/errors.ts';
import type { Link } from '../transport/link.ts';
import type { Executor } from './executor.ts';

export interface ChannelListener {
  /** The subscription began, or began again. Messages before this moment were missed. */
  onSubscribed(): void;
  onMessage(message: Uint8Array): void;
  /** The user may not subscribe to this channel. It is tried again all the same. */
  onRefused?(error: ReplyError): void;
}

/** The two kinds do not reach each other, even on one channel name. */
const CLASSIC = { publish: 'PUBLISH', subscribe: 'SUBSCRIBE', unsubscribe: 'UNSUBSCRIBE' };
const SHARDED = { publish: 'SPUBLISH', subscribe: 'SSUBSCRIBE', unsubscribe: 'SUNSUBSCRIBE' };

/** The pause after a subscription has failed through all its retries. */
const RESUBSCRIBE_AFTER_MS = 1000;

/** A bare `abort()` would make an exception, stack and all, at each handoff. */
const UNWANTED = 'the subscription is no longer wanted';

/** Java Redisson's choice for a cluster, which ours must equal for each side to wake the other. */
export async function choosesSharded(
  context: Context,
  executor: Executor,
  address: string | undefined,
): Promise<boolean> {
  const mode = context.settings.shardedSubscriptionMode;
  if (mode !== 'AUTO') return mode === 'ON';
  try {
    await executor.run({ operation: 'topology', command: ['PUBSUB', 'SHARDNUMSUB'], address, isRepeatable: true });
    return true;
  } catch (error) {
    if (error instanceof ReplyError && error.code === 'ERR') return false;
    throw error;
  }
}

export interface SubscribeOptions {
  /** SUBSCRIBE even where locks use SSUBSCRIBE, as a topic and keyspace events need. */
  isClassic?: boolean;
  /** Stays on this node, whoever owns the channel's slot. Keyspace events are local to a node. */
  address?: string;
}

interface Subscription {
  readonly channel: string;
  readonly commands: typeof CLASSIC;
  readonly address: string | undefined;
  readonly listeners: Set<ChannelListener>;
  readonly wanted: AbortController;
  /** Set while the server has confirmed it. */
  link?: Link;
  /** Resolves once it has wound down. */
  ended?: Promise<void>;
}

/** Keeps one subscription per channel alive, through closed connections, moved slots and failovers. */
export class PubSub {
  readonly commands: typeof CLASSIC;
  readonly #context: Context;
  readonly #executor: Executor;
  /** By channel, oldest first. One channel may be subscribed in both kinds, or on several nodes. */
  readonly #subscriptions = new Map<string, Set<Subscription>>();

  constructor(context: Context, executor: Executor, isSharded: boolean) {
    this.#context = context;
    this.#executor = executor;
    this.commands = isSharded ? SHARDED : CLASSIC;
  }

  /** Subscribes in the background, and returns a function that unsubscribes. A listener must not throw. */
  subscribe(channel: string, listener: ChannelListener, { isClassic, address }: SubscribeOptions = {}): () => void {
    const commands = isClassic ? CLASSIC : this.commands;
    const latest = this.#of(channel).findLast((other) => other.commands === commands && other.address === address);
    const subscription = latest?.listeners.size
      ? latest
      : this.#start({ channel, commands, address, listeners: new Set(), wanted: new AbortController() }, latest);
    const { listeners, wanted } = subscription;
    // One who joins late has missed messages too.
    if (subscription.link?.isOpen) void Promise.resolve().then(() => listener.onSubscribed());
    listeners.add(listener);
    return () => {
      listeners.delete(listener);
      if (listeners.size === 0) wanted.abort(UNWANTED);
    };
  }

  #of(channel: string): Subscription[] {
    return [...(this.#subscriptions.get(channel) ?? [])];
  }

  #start(subscription: Subscription, previous: Subscription | undefined): Subscription {
    const { channel } = subscription;
    const all = this.#subscriptions.get(channel) ?? new Set();
    this.#subscriptions.set(channel, all.add(subscription));
    const keep = (): Promise<void> => this.#keep(subscription);
    // The previous subscription's UNSUBSCRIBE must not land behind this one's SUBSCRIBE.
    subscription.ended = (previous?.ended?.then(keep) ?? keep()).then(() => {
      all.delete(subscription);
      if (all.size === 0) this.#subscriptions.delete(channel);
    });
    return subscription;
  }

  #deliver(from: Link, channel: string, message: Uint8Array): void {
    for (const { link, listeners } of this.#of(channel)) {
      if (link === from) for (const listener of listeners) listener.onMessage(message);
    }
  }

  async #keep(subscription: Subscription): Promise<void> {
    const { channel, commands, address, listeners } = subscription;
    const { signal } = subscription.wanted;
    // A subscriber sends nothing, so it would never find out that its master hangs or was replaced.
    const stopWatching = this.#executor.scanner.watch();
    while (!signal.aborted && !this.#context.isShutDown) {
      try {
        const { link } = await this.#executor.run({
          operation: 'subscribe',
          command: [commands.subscribe, channel],
          key: channel,
          address,
          isPubSub: true,
          isSharded: commands === SHARDED,
          isRepeatable: true,
          signal,
        });
        if (!link.isOpen) continue;
        link.onMessage = (name, message) => this.#deliver(link, name, message);
        subscription.link = link;
        for (const listener of listeners) listener.onSubscribed();
        await this.#context.wait((resolve) => link.onClose(resolve), signal).catch(ignore);
        subscription.link = undefined;
        if (link.isOpen) await this.#unsubscribe(subscription, link);
      } catch (error) {
        if (error instanceof ReplyError && error.code === 'NOPERM')
          for (const each of listeners) each.onRefused?.(error);
        await this.#context.sleep(RESUBSCRIBE_AFTER_MS, signal).catch(ignore);
      }
    }
    stopWatching();
  }

  async #unsubscribe({ channel, commands }: Subscription, link: Link): Promise<void> {
    if (this.#of(channel).some((other) => other.link === link)) return;
    await this.#executor.run({
      operation: 'unsubscribe',
      command: [commands.unsubscribe, channel],
      key: channel,
      isPubSub: true,
      isSharded: commands === SHARDED,
      address: link.address,
      isRepeatable: true,
      retries: 0,
    });
  }
}
