export type { Hold } from './objects/lock/hold.ts';
export type { Lock, LockOptions } from './objects/lock/lock.ts';
export { Redisson } from './redisson.ts';
export { CRC16_POLYNOMIAL, crc16, hashedPart, keySlot, SLOT_COUNT, shiftCrc16 } from './topology/slot.ts';
export {
  AuthenticationError,
  ConnectionError,
  InvalidArgumentError,
  LockLostError,
  LockTimeoutError,
  OutcomeUnknownError,
  RedissonError,
  ReplicaSyncError,
  ReplyError,
  ShutdownError,
  TimeoutError,
} from './transport/errors.ts';
export type * from './transport/events.ts';
export type { ClientSettings, RedissonOptions } from './transport/options.ts';
export type * from './transport/ports.ts';
export type { Reply } from './transport/replies.ts';
