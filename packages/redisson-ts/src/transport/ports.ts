import type { TimingWheel } from './timing-wheel.ts';

/** One argument of a command. Text goes on the wire as UTF-8. */
export type Argument = string | number | Uint8Array;

/** A command's name, then its arguments. */
export type Command = readonly Argument[];

/** An error reply. `error` is the server's text without the leading `-`. */
export interface ErrorReply {
  readonly error: string;
}

/** A RESP2 reply. Status and bulk strings are both bytes; an integer is a bigint only beyond 2^53. */
export type RawReply = Uint8Array | number | bigint | null | ErrorReply | readonly RawReply[];

/** One socket to one node. It never reconnects, retries or times out: the client decides all that. */
export interface Connection {
  /**
   * Writes the commands together and returns a promise for each reply. An error reply resolves;
   * a promise rejects only if the connection closes first.
   * `request` is the id that this client's `request.*` events carry, for transports that trace.
   */
  send(commands: readonly Command[], request?: number): Promise<RawReply>[];
  /** Destroys the socket and rejects what is pending. The listener is not told. */
  close(): void;
}

export interface ConnectionListener {
  /** A message on a classic or sharded channel. */
  onMessage(channel: string, message: Uint8Array): void;
  /** The connection is unusable. A subscription that the server ended on its own counts as that. */
  onClose(cause: Error): void;
}

/** Opens a connection to `host:port`. Aborting `signal` gives up on one that is not open yet. */
export type Connect = (address: string, listener: ConnectionListener, signal: AbortSignal) => Promise<Connection>;

/** The timing wheel's one alarm, the wait for a reply or a connection, or the moment when a lock may be lost. */
export type TimerPurpose = 'wheel' | 'reply' | 'connect' | 'deadline';

export interface Clock {
  /** Milliseconds on a clock that never jumps. */
  monotonicMs(): number;
  /** Milliseconds since 1970. */
  wallMs(): number;
  /** Runs `callback` once, and returns a function that cancels it. `purpose` and `lock` are for clocks that trace. */
  setTimer(delayMs: number, callback: () => void, purpose?: TimerPurpose, lock?: string): () => void;
}

/** All that the client needs of the world. Node supplies one set and a simulator another. */
export interface Ports {
  connect: Connect;
  clock: Clock;
  /** Uniform in [0, 1). */
  random(): number;
  /** Is shown the watchdog's wheel, in order to observe it. */
  onWheel?(wheel: TimingWheel): void;
}
