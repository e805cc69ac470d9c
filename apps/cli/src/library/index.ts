/** `slotscope` as a library: the user's own functions on a simulated Redis. docs/testing.md describes it. */

export type { Redisson } from 'redisson-ts/core';
export {
  AuthenticationError,
  CodecError,
  ConnectionError,
  InvalidArgumentError,
  LockLostError,
  LockTimeoutError,
  NotificationsOffError,
  OutcomeUnknownError,
  PermitLostError,
  RateNotSetError,
  RedissonError,
  ReplicaSyncError,
  ReplyError,
  ShutdownError,
  TimeoutError,
  WaitTimeoutError,
} from 'redisson-ts/core';
export { SimulationError } from './failure.ts';
export { isFaultError } from './fault-errors.ts';
export { search } from './search.ts';
export { simulate } from './simulate.ts';
export type * from './types.ts';
