import type { PubSub } from '../../executor/pub-sub.ts';
import type { Context } from '../../transport/context.ts';
import { ignore } from '../../transport/errors.ts';
import { Alarm } from '../alarm.ts';

/** The most that a lost message, or one of the other pub/sub kind, can cost a waiter. */
const POLL_MS = 5000;

/** What one try found. */
export interface Answer {
  isGranted: boolean;
  /** The permits that it left free. */
  free: number;
  /** When more come free without a message. */
  nextInMs?: number;
}

/** What waiters line up for. Without a channel they rely on `nextInMs`. */
export interface Awaited {
  readonly kind: string;
  readonly name: string;
  readonly channel: string | undefined;
}

/** One task's place in a line. */
export interface Place {
  report(answer: Answer): void;
  /** Resolves with true when this waiter should try, or with false after `limitMs`. */
  sleep(limitMs: number, signal: AbortSignal | undefined): Promise<boolean>;
  leave(): void;
}

interface Waiter {
  readonly permits: number;
  /** Set while it sleeps. */
  wake?: () => void;
  /** A hint came after its latest try began. */
  owesTry: boolean;
  /** It is acting on a hint, for the whole line. */
  isTrying: boolean;
}

/**
 * One client's waiters for one synchronizer, which share a subscription and a timer. A hint wakes only the first.
 * Each answer says how many permits are free, and wakes as many others as those would satisfy.
 */
class Line {
  readonly #context: Context;
  readonly #waiters = new Set<Waiter>();
  readonly #closeHooks: (() => void)[];
  readonly #alarm: Alarm;

  constructor(context: Context, pubSub: PubSub, channel: string | undefined, onEmpty: () => void) {
    this.#context = context;
    this.#alarm = new Alarm(context);
    const hint = (): void => this.#wakeFirst();
    const unsubscribe = channel ? pubSub.subscribe(channel, { onSubscribed: hint, onMessage: hint }) : ignore;
    this.#closeHooks = [onEmpty, unsubscribe, () => this.#alarm.cancel()];
  }

  join(permits: number): Place {
    // A hint that came during its first try was answered by the others, who did not know of it.
    const waiter: Waiter = { permits, owesTry: this.#waiters.size > 0, isTrying: false };
    this.#waiters.add(waiter);
    return {
      report: (answer) => this.#report(waiter, answer),
      sleep: (limitMs, signal) => this.#sleep(waiter, limitMs, signal),
      leave: () => this.#leave(waiter),
    };
  }

  #wakeFirst(): void {
    const [first] = this.#waiters;
    if (first) this.#wake(first);
  }

  #wake(waiter: Waiter): void {
    waiter.owesTry = true;
    waiter.wake?.();
  }

  #report(reporter: Waiter, { free, nextInMs = POLL_MS }: Answer): void {
    reporter.isTrying = false;
    let unclaimed = free;
    for (const waiter of this.#waiters) {
      if (unclaimed <= 0) break;
      if (waiter === reporter || waiter.permits > unclaimed) continue;
      unclaimed -= waiter.permits;
      this.#wake(waiter);
    }
    this.#alarm.ringWithin(Math.min(nextInMs, POLL_MS), () => this.#wakeFirst());
  }

  async #sleep(waiter: Waiter, limitMs: number, signal: AbortSignal | undefined): Promise<boolean> {
    if (!waiter.owesTry) {
      await this.#context.wait<void>((resolve) => {
        waiter.wake = resolve;
        return this.#context.startTimer(limitMs, resolve);
      }, signal);
      waiter.wake = undefined;
    }
    waiter.isTrying = waiter.owesTry;
    waiter.owesTry = false;
    return waiter.isTrying;
  }

  #leave(waiter: Waiter): void {
    this.#waiters.delete(waiter);
    if (this.#waiters.size === 0) for (const hook of this.#closeHooks) hook();
    else if (waiter.owesTry || waiter.isTrying) this.#wakeFirst();
  }
}

/** A line exists while someone waits in it. */
export class Lines {
  readonly #context: Context;
  readonly #pubSub: PubSub;
  readonly #lines = new Map<string, Line>();

  constructor(context: Context, pubSub: PubSub) {
    this.#context = context;
    this.#pubSub = pubSub;
  }

  join({ kind, name, channel }: Awaited, permits: number): Place {
    const id = `${kind}:${name}`;
    const line = this.#lines.get(id) ?? new Line(this.#context, this.#pubSub, channel, () => this.#lines.delete(id));
    this.#lines.set(id, line);
    return line.join(permits);
  }
}
