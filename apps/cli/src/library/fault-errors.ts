import {
  ConnectionError,
  LockLostError,
  LockTimeoutError,
  OutcomeUnknownError,
  PermitLostError,
  ReplicaSyncError,
  ReplyError,
  WaitTimeoutError,
} from 'redisson-ts/core';

const CLASSES = [
  ConnectionError,
  LockLostError,
  LockTimeoutError,
  OutcomeUnknownError,
  PermitLostError,
  ReplicaSyncError,
  WaitTimeoutError,
];

const CODES = ['ASK', 'CLUSTERDOWN', 'LOADING', 'MASTERDOWN', 'MOVED', 'NOREPLICAS', 'READONLY', 'TRYAGAIN'];

/** Whether this is the client telling of a fault, as it must, and so no sign of a mistake in the code that called it. */
export function isFaultError(error: unknown): boolean {
  return error instanceof ReplyError ? CODES.includes(error.code) : CLASSES.some((kind) => error instanceof kind);
}
