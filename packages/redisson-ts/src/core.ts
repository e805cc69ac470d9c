export type { Codec } from './codecs/codec.ts';
export { bytesCodec, jsonCodec, numberCodec, stringCodec } from './codecs/codecs.ts';
export type { AtomicLong } from './objects/data/atomic-long.ts';
export type { Batch } from './objects/data/batch.ts';
export type { BlockingQueue, PollOptions, TakeOptions } from './objects/data/blocking-queue.ts';
export type { Bucket, BucketOptions } from './objects/data/bucket.ts';
export type { Buckets } from './objects/data/buckets.ts';
export type { DelayedQueue } from './objects/data/delayed-queue.ts';
export type { KeyEvent } from './objects/data/listeners.ts';
export type { RMap } from './objects/data/map.ts';
export type { Queue } from './objects/data/queue.ts';
export type { Topic } from './objects/data/topic.ts';
export type { FencedLock } from './objects/lock/fenced-lock.ts';
export type { FencedHold, Hold } from './objects/lock/hold.ts';
export type { Lock, ReadWriteLock } from './objects/lock/lock.ts';
export type { Lockable, LockOptions } from './objects/lock/lockable.ts';
export type { MultiLock } from './objects/lock/multi-lock.ts';
export type { RedLock } from './objects/lock/red-lock.ts';
export type { WaitOptions } from './objects/synchronizers/contend.ts';
export type { CountDownLatch } from './objects/synchronizers/count-down-latch.ts';
export type { PermitExpirableSemaphore, PermitOptions } from './objects/synchronizers/expirable-semaphore.ts';
export type { RateLimiter, RateOptions, RateType } from './objects/synchronizers/rate-limiter.ts';
export type { Semaphore } from './objects/synchronizers/semaphore.ts';
export { Redisson } from './redisson.ts';
export { CRC16_POLYNOMIAL, crc16, hashedPart, keySlot, SLOT_COUNT, shiftCrc16 } from './topology/slot.ts';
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
} from './transport/errors.ts';
export type * from './transport/events.ts';
export type { ClientSettings, RedissonOptions } from './transport/options.ts';
export type * from './transport/ports.ts';
export type { Reply } from './transport/replies.ts';
export type { TimingWheel, WheelTimeout } from './transport/timing-wheel.ts';
