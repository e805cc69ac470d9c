import type { Context } from '../../transport/context.ts';
import { ignore, NotificationsOffError, ReplyError, TimeoutError } from '../../transport/errors.ts';
import type { RawReply } from '../../transport/ports.ts';
import { textOf } from '../../transport/replies.ts';
import { check, FUNCTION, oneOf } from '../../transport/validation.ts';
import type { DataServices } from './calls.ts';

export type KeyEvent = 'expired' | 'deleted';

/** Redis's name for each event, and the letter of `notify-keyspace-events` that turns it on. */
const KEY_EVENTS = { expired: { event: 'expired', letter: 'x' }, deleted: { event: 'del', letter: 'g' } };

/** Calls a user's listener. Whatever it throws or rejects with becomes an event, and reaches nothing else. */
export async function deliver(context: Context, name: string, callListener: () => unknown): Promise<void> {
  try {
    await callListener();
  } catch (cause) {
    // Not `String(cause)`, which some objects make throw.
    const error =
      cause instanceof Error ? cause.message : typeof cause === 'string' ? cause : `a thrown ${typeof cause}`;
    context.emit({ type: 'listener.failed', name, error });
  }
}

/** Resolves once the server has confirmed a classic subscription, with the function that ends it. */
export async function listen(
  { context, pubSub }: DataServices,
  channel: string,
  onMessage: (message: Uint8Array) => void,
  address?: string,
): Promise<() => void> {
  const limitMs = context.settings.connectTimeout + context.settings.timeout;
  let unsubscribe: (() => void) | undefined;
  try {
    await context.wait<void>((onSubscribed, reject) => {
      unsubscribe = pubSub.subscribe(
        channel,
        { onSubscribed, onMessage, onRefused: reject },
        { isClassic: true, address },
      );
      return context.startTimer(limitMs, () =>
        reject(new TimeoutError(`The subscription to "${channel}" was not confirmed within ${limitMs} ms`)),
      );
    });
    return unsubscribe as () => void;
  } catch (error) {
    unsubscribe?.();
    throw error;
  }
}

async function checkNotifications({ executor }: DataServices, address: string, letter: string): Promise<void> {
  const command = ['CONFIG', 'GET', 'notify-keyspace-events'];
  let setting: RawReply | undefined;
  try {
    [, setting] = (await executor.run({ operation: 'command', command, address, isRepeatable: true }))
      .reply as RawReply[];
  } catch (error) {
    // Hosted servers hide CONFIG, and are taken on trust.
    if (!(error instanceof ReplyError && /^(ERR|NOPERM)$/.test(error.code))) throw error;
  }
  if (setting === undefined) return;
  const letters = textOf(setting);
  if (letters.includes('E') && (letters.includes('A') || letters.includes(letter))) return;
  throw new NotificationsOffError(
    `${address} does not send this event: its notify-keyspace-events is "${letters}", and must include "E${letter}"`,
  );
}

/** A node tells only its own subscribers of its keys, so this listens on every master, whichever those come to be. */
export async function listenToKey(
  services: DataServices,
  name: string,
  keyEvent: KeyEvent,
  listener: (name: string) => unknown,
): Promise<() => void> {
  check('The event', keyEvent, oneOf(...Object.keys(KEY_EVENTS)));
  check('A listener', listener, FUNCTION);
  const { context, executor, pubSub, database } = services;
  const { event, letter } = KEY_EVENTS[keyEvent];
  const channel = `__keyevent@${database}__:${event}`;
  const onMessage = (key: Uint8Array): void => {
    if (textOf(key) === name) void deliver(context, name, () => listener(name));
  };
  const subscriptions = new Map<string, () => void>();
  const keepOnly = (masters: readonly string[]): void => {
    for (const [address, unsubscribe] of subscriptions) {
      if (!masters.includes(address) && subscriptions.delete(address)) unsubscribe();
    }
  };

  const masters = executor.topology.masters();
  await Promise.all(masters.map((address) => checkNotifications(services, address, letter)));
  const attempts = masters.map(async (address) =>
    subscriptions.set(address, await listen(services, channel, onMessage, address)),
  );
  const failure = (await Promise.allSettled(attempts)).find((attempt) => attempt.status === 'rejected');
  if (failure) {
    keepOnly([]);
    throw failure.reason;
  }

  const removed = new AbortController();
  const followMasters = async (): Promise<void> => {
    for (;;) {
      await context.sleep(context.settings.scanInterval, removed.signal);
      if (removed.signal.aborted) return;
      const current = executor.topology.masters();
      keepOnly(current);
      for (const address of current.filter((master) => !subscriptions.has(master))) {
        const subscriber = { onSubscribed: ignore, onMessage };
        subscriptions.set(address, pubSub.subscribe(channel, subscriber, { isClassic: true, address }));
        void deliver(context, name, () => checkNotifications(services, address, letter));
      }
    }
  };
  followMasters().catch(ignore);
  return () => {
    removed.abort();
    keepOnly([]);
  };
}
