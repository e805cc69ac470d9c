/** The base of every error that this library raises. */
export class RedissonError extends Error {
  override readonly name: string = 'RedissonError';
}

/** An option or argument was refused. Nothing was sent. */
export class InvalidArgumentError extends RedissonError {
  override readonly name = 'InvalidArgumentError';
}

/** A node could not be reached, or its connection closed before the reply. */
export class ConnectionError extends RedissonError {
  override readonly name: string = 'ConnectionError';
}

/** A connection or a reply did not come in time. */
export class TimeoutError extends ConnectionError {
  override readonly name = 'TimeoutError';
}

/** The server wants credentials, or refused those in the URL. */
export class AuthenticationError extends RedissonError {
  override readonly name = 'AuthenticationError';
}

/** The server answered with an error. The message is the server's text. */
export class ReplyError extends RedissonError {
  override readonly name = 'ReplyError';

  /** The first word, such as `WRONGTYPE`. */
  get code(): string {
    return this.message.split(' ', 1)[0] as string;
  }
}

/** A write that cannot be repeated was sent and its reply was lost. It may or may not have run. */
export class OutcomeUnknownError extends RedissonError {
  override readonly name = 'OutcomeUnknownError';
}

/** The master took a lock's write, but too few of its replicas confirmed it. */
export class ReplicaSyncError extends RedissonError {
  override readonly name = 'ReplicaSyncError';
}

/** A codec refused a value, and nothing was sent; or it could not read what the server had. */
export class CodecError extends RedissonError {
  override readonly name = 'CodecError';
  readonly #bytes: Uint8Array | undefined;

  constructor(message: string, options: ErrorOptions & { bytes?: Uint8Array } = {}) {
    super(message, options);
    this.#bytes = options.bytes;
  }

  /** What could not be decoded, so that an element which a poll removed is not lost. A getter stays out of logs. */
  get bytes(): Uint8Array | undefined {
    return this.#bytes;
  }
}

/** A master's `notify-keyspace-events` leaves out the event that a listener asked for. */
export class NotificationsOffError extends RedissonError {
  override readonly name = 'NotificationsOffError';
}

export class ShutdownError extends RedissonError {
  override readonly name = 'ShutdownError';

  constructor() {
    super('The client was shut down');
  }
}

/** The lock was still busy when `waitTime` ran out. */
export class LockTimeoutError extends RedissonError {
  override readonly name = 'LockTimeoutError';
  readonly lock: string;

  constructor(lock: string, waitTimeMs: number) {
    super(`Lock "${lock}" was still busy after ${waitTimeMs} ms`);
    this.lock = lock;
  }
}

/** A semaphore or rate limiter still had too few permits when `waitTime` ran out. */
export class WaitTimeoutError extends RedissonError {
  override readonly name = 'WaitTimeoutError';

  constructor(kind: string, name: string, waitTimeMs: number) {
    super(`${kind} "${name}" still had too few permits after ${waitTimeMs} ms`);
  }
}

/** An expirable permit was not held when it was released, so someone else may have had its place. */
export class PermitLostError extends RedissonError {
  override readonly name = 'PermitLostError';

  constructor(semaphore: string, permitId: string) {
    super(`Permit ${permitId} of "${semaphore}" has expired or was released before`);
  }
}

export class RateNotSetError extends RedissonError {
  override readonly name = 'RateNotSetError';

  constructor(limiter: string) {
    super(`Rate limiter "${limiter}" has no rate. Call trySetRate first`);
  }
}

const LOSS_EXPLANATIONS = {
  deadline: 'its time to live ran out',
  gone: 'the server no longer has it under this owner',
  shutdown: 'the client was shut down',
};

export type LossReason = keyof typeof LOSS_EXPLANATIONS;

/** The lock may now be someone else's. */
export class LockLostError extends RedissonError {
  override readonly name = 'LockLostError';
  readonly lock: string;
  readonly owner: string;
  readonly reason: LossReason;

  constructor(lock: string, owner: string, reason: LossReason) {
    super(`Lock "${lock}" was lost: ${LOSS_EXPLANATIONS[reason]}`);
    this.lock = lock;
    this.owner = owner;
    this.reason = reason;
  }
}

/** Each engine words an abort in its own way, and a simulated run must be the same on all. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.name === 'AbortError' ? 'This operation was aborted' : error.message;
}

/** For a rejection that is reported some other way, or that nobody can act on. */
export function ignore(): void {}
