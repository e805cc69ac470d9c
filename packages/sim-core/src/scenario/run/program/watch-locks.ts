import { type Hold, type Lock, type Lockable, LockLostError, type Redisson } from 'redisson-ts/core';
import type { HoldDetails } from '../../../events/index.ts';
import type { LockKind } from '../../../events/lock-kinds.ts';
import type { Entrance, Stays } from './stays.ts';

type Subject = Omit<Entrance, 'owner'>;

/** A group takes its members before its caller is inside, so it is made of twins that nobody watches. */
const singles = new WeakMap<Lock, { twin(): Lock; details: HoldDetails }>();

const twinOf = (lock: Lock): Lock => singles.get(lock)?.twin() ?? lock;

/** The client's ways to get a lock, each giving one whose holds go to `stays`. */
export function watchedLocks(redisson: Redisson, stays: Stays): Partial<Redisson> {
  function single<Kind extends Lock>(make: () => Kind, kind?: LockKind): Kind {
    const lock = make();
    const details = kind ? { kind } : {};
    singles.set(lock, { twin: make, details });
    return watch(lock, [{ lock: lock.name, details }], stays);
  }

  return {
    getLock: (name) => single(() => redisson.getLock(name)),
    getFairLock: (name) => single(() => redisson.getFairLock(name), 'fair'),
    getSpinLock: (name) => single(() => redisson.getSpinLock(name), 'spin'),
    getFencedLock: (name) => single(() => redisson.getFencedLock(name), 'fenced'),
    getReadWriteLock: (name) => {
      const reading = single(() => redisson.getReadWriteLock(name).readLock(), 'read');
      const writing = single(() => redisson.getReadWriteLock(name).writeLock(), 'write');
      return { readLock: () => reading, writeLock: () => writing };
    },
    getMultiLock: (...locks) => {
      const group = redisson.getMultiLock(...locks.map(twinOf));
      const members = namesOf(locks);
      const subjects = locks.map((lock) => ({ lock: lock.name, details: { ...singles.get(lock)?.details, members } }));
      return watch(group, subjects, stays);
    },
    getRedLock: (...locks) => {
      const group = redisson.getRedLock(...locks.map(twinOf));
      return watch(group, [{ lock: namesOf(locks).join(', '), details: { kind: 'redlock' } }], stays);
    },
  };
}

function namesOf(locks: readonly Lock[]): string[] {
  return [...new Set(locks.map(({ name }) => name))];
}

/** `withLock` goes through `lock`, and disposal through `unlock`. */
function watch<Kind extends Lockable>(lockable: Kind, subjects: readonly Subject[], stays: Stays): Kind {
  const lock = lockable.lock.bind(lockable);
  const tryLock = lockable.tryLock.bind(lockable);
  lockable.lock = async (options) => watchHold(await lock(options), subjects, stays);
  lockable.tryLock = async (options) => {
    const hold = await tryLock(options);
    return hold && watchHold(hold, subjects, stays);
  };
  return lockable;
}

function watchHold(hold: Hold & { token?: bigint }, subjects: readonly Subject[], stays: Stays): Hold {
  const { owner, token, unlock } = hold;
  const exits = subjects.map(({ lock, details }) =>
    stays.enter({ lock, owner, details: token === undefined ? details : { ...details, token: Number(token) } }),
  );
  hold.unlock = async () => {
    const conclusions = exits.map((exit) => exit());
    try {
      await unlock();
      for (const conclude of conclusions) conclude(hold.signal.aborted ? 'lost' : 'released');
    } catch (error) {
      for (const conclude of conclusions) conclude(error instanceof LockLostError ? 'lost' : 'failed');
      throw error;
    }
  };
  return hold;
}
