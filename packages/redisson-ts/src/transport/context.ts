import { ignore, ShutdownError } from './errors.ts';
import type { ClientEvent } from './events.ts';
import type { Configuration, Settings } from './options.ts';
import type { Clock, Ports, TimerPurpose } from './ports.ts';

/** Starts waiting for something, and returns what undoes that. It must not settle before it returns. */
type Arm<Value> = (resolve: (value: Value) => void, reject: (error: unknown) => void) => () => void;

/** What every part of one client shares: its settings, its ports, its events and its end. */
export class Context {
  readonly settings: Settings;
  readonly ports: Ports;
  readonly clock: Clock;
  readonly #onEvent: Configuration['onEvent'];
  readonly #shutdownHooks = new Set<() => void>();
  #isShutDown = false;

  constructor({ settings, onEvent }: Configuration, ports: Ports) {
    this.settings = settings;
    this.ports = ports;
    this.clock = ports.clock;
    this.#onEvent = onEvent;
  }

  /** Whether anyone listens. A hot path asks before it builds an event. */
  get isObserved(): boolean {
    return this.#onEvent !== undefined;
  }

  emit(event: ClientEvent): void {
    try {
      this.#onEvent?.(event);
    } catch {
      // A faulty logger must not leave a lock half taken or stop its renewal.
    }
  }

  get isShutDown(): boolean {
    return this.#isShutDown;
  }

  throwIfShutDown(): void {
    if (this.#isShutDown) throw new ShutdownError();
  }

  /** Returns a function that removes the hook. */
  onShutdown(hook: () => void): () => void {
    this.#shutdownHooks.add(hook);
    return () => this.#shutdownHooks.delete(hook);
  }

  shutdown(): void {
    if (this.#isShutDown) return;
    this.#isShutDown = true;
    for (const hook of this.#shutdownHooks) hook();
  }

  /** A wait that shutdown or `signal` cuts short, and that leaves nothing behind however it ends. */
  wait<Value>(arm: Arm<Value>, signal?: AbortSignal): Promise<Value> {
    return new Promise((resolve, reject) => {
      this.throwIfShutDown();
      signal?.throwIfAborted();
      let isSettled = false;
      const settling =
        <Result>(settle: (result: Result) => void) =>
        (result: Result): void => {
          if (isSettled) return;
          isSettled = true;
          disarm();
          removeHook();
          signal?.removeEventListener('abort', onAbort);
          settle(result);
        };
      const fail = settling(reject);
      const onAbort = (): void => fail(signal?.reason);
      const disarm = arm(settling(resolve), fail);
      const removeHook = this.onShutdown(() => fail(new ShutdownError()));
      signal?.addEventListener('abort', onAbort);
    });
  }

  /** Waits for work that goes on even if the wait is cut short. */
  follow<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
    return this.wait((resolve, reject) => {
      work.then(resolve, reject);
      return ignore;
    }, signal);
  }

  sleep(delayMs: number, signal?: AbortSignal): Promise<void> {
    return this.wait((resolve) => this.startTimer(delayMs, resolve), signal);
  }

  /** `Clock.setTimer` in whole milliseconds, where a delay of `Infinity` sets no timer. */
  startTimer(delayMs: number, callback: () => void, purpose?: TimerPurpose, lock?: string): () => void {
    if (delayMs === Infinity) return ignore;
    return this.clock.setTimer(Math.max(0, Math.ceil(delayMs)), callback, purpose, lock);
  }
}
