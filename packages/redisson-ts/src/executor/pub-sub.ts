import type { Context } from '../transport/context.ts';
import { ignore, ReplyError } from '../transport/errors.ts';
import type { Link } from '../transport/link.ts';
import type { Executor } from './executor.ts';

interface ChannelListener {
  /** The subscription began, or began again. Messages before this moment were missed. */
  onSubscribed(): void;
  onMessage(): void;
}

/** The two kinds do not reach each other, even on one channel name. */
const CLASSIC = { publish: 'PUBLISH', subscribe: 'SUBSCRIBE', unsubscribe: 'UNSUBSCRIBE' };
const SHARDED = { publish: 'SPUBLISH', subscribe: 'SSUBSCRIBE', unsubscribe: 'SUNSUBSCRIBE' };

/** The pause after a subscription has failed through all its retries. */
const RESUBSCRIBE_AFTER_MS = 1000;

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

interface Subscription {
  readonly listeners: Set<ChannelListener>;
  readonly wanted: AbortController;
  /** Resolves once it has wound down. */
  ended?: Promise<void>;
}

/** Keeps one subscription per channel alive, through closed connections, moved slots and failovers. */
export class PubSub {
  readonly commands: typeof CLASSIC;
  readonly #context: Context;
  readonly #executor: Executor;
  readonly #subscriptions = new Map<string, Subscription>();

  constructor(context: Context, executor: Executor, isSharded: boolean) {
    this.#context = context;
    this.#executor = executor;
    this.commands = isSharded ? SHARDED : CLASSIC;
  }

  /** Subscribes in the background, and returns a function that unsubscribes. */
  subscribe(channel: string, listener: ChannelListener): () => void {
    const current = this.#subscriptions.get(channel);
    const { listeners, wanted } = current?.listeners.size ? current : this.#start(channel, current);
    // One who joins late has missed messages too.
    if (listeners.size > 0) void Promise.resolve().then(listener.onSubscribed);
    listeners.add(listener);
    return () => {
      listeners.delete(listener);
      if (listeners.size === 0) wanted.abort();
    };
  }

  #start(channel: string, previous: Subscription | undefined): Subscription {
    const subscription: Subscription = { listeners: new Set(), wanted: new AbortController() };
    const keep = (): Promise<void> => this.#keep(channel, subscription);
    // The previous subscription's UNSUBSCRIBE must not land behind this one's SUBSCRIBE.
    subscription.ended = (previous?.ended?.then(keep) ?? keep()).then(() => {
      if (this.#subscriptions.get(channel) === subscription) this.#subscriptions.delete(channel);
    });
    this.#subscriptions.set(channel, subscription);
    return subscription;
  }

  #deliver(channel: string): void {
    for (const listener of this.#subscriptions.get(channel)?.listeners ?? []) listener.onMessage();
  }

  async #keep(channel: string, { listeners, wanted: { signal } }: Subscription): Promise<void> {
    // A subscriber sends nothing, so it would never find out that its master hangs or was replaced.
    const stopWatching = this.#executor.scanner.watch();
    while (!signal.aborted && !this.#context.isShutDown) {
      try {
        const command = [this.commands.subscribe, channel];
        const { link } = await this.#executor.run({
          operation: 'subscribe',
          command,
          key: channel,
          isPubSub: true,
          isRepeatable: true,
          signal,
        });
        if (!link.isOpen) continue;
        link.onMessage = (name) => this.#deliver(name);
        for (const listener of listeners) listener.onSubscribed();
        await this.#context.wait((resolve) => link.onClose(resolve), signal).catch(ignore);
        if (link.isOpen) await this.#unsubscribe(channel, link);
      } catch {
        await this.#context.sleep(RESUBSCRIBE_AFTER_MS, signal).catch(ignore);
      }
    }
    stopWatching();
  }

  async #unsubscribe(channel: string, { address }: Link): Promise<void> {
    const command = [this.commands.unsubscribe, channel];
    await this.#executor.run({
      operation: 'unsubscribe',
      command,
      key: channel,
      isPubSub: true,
      address,
      isRepeatable: true,
      retries: 0,
    });
  }
}
