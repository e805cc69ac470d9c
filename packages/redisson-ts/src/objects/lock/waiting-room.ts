import type { PubSub } from '../../executor/pub-sub.ts';
import type { Context } from '../../transport/context.ts';
import { Alarm } from '../alarm.ts';
import type { Attempt } from './holdings.ts';
import type { LockKey } from './lock-key.ts';

type WakeReason = 'message' | 'ttl' | 'subscribed' | 'poll';

/** One task's place among those that wait for a lock. */
export interface Waiter {
  /** Tells the room how this waiter's try went. */
  report(attempt: Attempt): void;
  /** Resolves when it is this waiter's turn to try, or with undefined after `limitMs`. */
  sleep(limitMs: number, signal: AbortSignal | undefined): Promise<WakeReason | undefined>;
  leave(): void;
}

interface Seat {
  readonly owner: string;
  /** Set while the waiter sleeps. */
  wake?: (reason: WakeReason) => void;
  /** A wake that came while the waiter was trying. That try may have been too early, so it owes another. */
  missed?: WakeReason;
  /** The wake that the waiter is acting on. */
  answering?: WakeReason;
}

/**
 * One client's waiters for one lock, which share a subscription and a timer. Only one of them can win, so each hint
 * that the lock may be free wakes just the first in line, and is handed on if that one leaves without trying.
 * Readers can all win, so they all wake.
 */
class WaitingRoom {
  readonly #context: Context;
  readonly #key: LockKey;
  readonly #seats = new Set<Seat>();
  readonly #closeHooks: (() => void)[];
  readonly #expiry: Alarm;

  constructor(context: Context, pubSub: PubSub, key: LockKey, channel: string, onEmpty: () => void) {
    this.#key = key;
    this.#context = context;
    this.#expiry = new Alarm(context);
    const unsubscribe = pubSub.subscribe(channel, {
      onSubscribed: () => this.#wakeNext('subscribed'),
      onMessage: () => this.#wakeNext('message'),
    });
    this.#closeHooks = [onEmpty, unsubscribe, () => this.#expiry.cancel()];
  }

  enter(owner: string): Waiter {
    const seat: Seat = { owner };
    // The unlock that let the other readers in may have come during this one's try, and no other will follow.
    if (this.#key.kind === 'read' && this.#seats.size > 0) seat.missed = 'subscribed';
    this.#seats.add(seat);
    return {
      report: (attempt) => this.#report(seat, attempt),
      sleep: (limitMs, signal) => this.#sleep(seat, limitMs, signal),
      leave: () => this.#leave(seat),
    };
  }

  #wakeNext(reason: WakeReason): void {
    for (const seat of this.#seats) {
      this.#wake(seat, reason);
      if (this.#key.kind !== 'read') return;
    }
  }

  #wake(seat: Seat, reason: WakeReason): void {
    if (seat.wake) {
      seat.answering = reason;
      seat.wake(reason);
    } else {
      seat.missed = reason;
    }
  }

  #report(seat: Seat, { hold, ttlMs }: Attempt): void {
    const reason = seat.answering ?? 'message';
    seat.answering = undefined;
    // Tasks that share the winner's owner can re-enter now.
    if (hold)
      for (const other of this.#seats) if (other !== seat && other.owner === seat.owner) this.#wake(other, reason);

    // Expiry publishes nothing. A key lives through its last millisecond, and one with no TTL may still be deleted.
    const expiryMs = ttlMs < 0 ? this.#context.settings.lockWatchdogTimeout : ttlMs + 1;
    const delayMs = Math.min(expiryMs, this.#key.longestSleepMs);
    this.#expiry.ringWithin(delayMs, () => this.#wakeNext(delayMs < expiryMs ? 'poll' : 'ttl'));
  }

  async #sleep(seat: Seat, limitMs: number, signal: AbortSignal | undefined): Promise<WakeReason | undefined> {
    if (seat.missed) {
      seat.answering = seat.missed;
      seat.missed = undefined;
      return seat.answering;
    }
    return this.#context.wait((resolve) => {
      seat.wake = resolve;
      const cancelTimer = this.#context.startTimer(limitMs, () => resolve(undefined));
      return () => {
        seat.wake = undefined;
        cancelTimer();
      };
    }, signal);
  }

  #leave(seat: Seat): void {
    this.#seats.delete(seat);
    const unanswered = seat.missed ?? seat.answering;
    if (this.#seats.size === 0) for (const hook of this.#closeHooks) hook();
    else if (unanswered) this.#wakeNext(unanswered);
  }
}

/** A room exists while someone waits in it. */
export class WaitingRooms {
  readonly #context: Context;
  readonly #pubSub: PubSub;
  readonly #rooms = new Map<string, WaitingRoom>();

  constructor(context: Context, pubSub: PubSub) {
    this.#context = context;
    this.#pubSub = pubSub;
  }

  enter(key: LockKey, owner: string): Waiter {
    const channel = key.channelOf(owner);
    const id = JSON.stringify([key.name, key.kind, channel]);
    const room =
      this.#rooms.get(id) ?? new WaitingRoom(this.#context, this.#pubSub, key, channel, () => this.#rooms.delete(id));
    this.#rooms.set(id, room);
    return room.enter(owner);
  }
}
