// The library's build puts this module in the place of `redisson-ts/core`. A project that has redisson-ts tests its
// own copy, whose errors are the classes that it imports. Any other gets the copy in the bundle.
import { createRequire } from 'node:module';
import * as bundled from 'redisson-ts/core';

/** True in the build that `require` loads, where nothing may be awaited. */
declare const IS_SYNC_BUILD: boolean;

const CLIENT = 'redisson-ts/core';
const load = createRequire(import.meta.url);

function isInstalled(name: string): boolean {
  try {
    return Boolean(load.resolve(name));
  } catch {
    return false;
  }
}

// Vitest may run a linked package itself, and then only `import` reaches the copy that the test sees.
const client: typeof bundled = isInstalled(CLIENT) ? (IS_SYNC_BUILD ? load(CLIENT) : await import(CLIENT)) : bundled;

export const {
  AuthenticationError,
  bytesCodec,
  CodecError,
  ConnectionError,
  InvalidArgumentError,
  keySlot,
  LockLostError,
  LockTimeoutError,
  NotificationsOffError,
  OutcomeUnknownError,
  PermitLostError,
  RateNotSetError,
  Redisson,
  RedissonError,
  ReplicaSyncError,
  ReplyError,
  ShutdownError,
  SLOT_COUNT,
  TimeoutError,
  WaitTimeoutError,
  CRC16_POLYNOMIAL,
  crc16,
  hashedPart,
  shiftCrc16,
} = client;
