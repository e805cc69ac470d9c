// Each opens one client with its default settings. `acquire` waits for a key and resolves to what releases it.
import { randomUUID } from 'node:crypto';
import { Redis } from 'ioredis';
import { Redisson as NodeRedisson } from 'node-redisson';
import { Mutex } from 'redis-semaphore';
import { Redisson } from 'redisson-ts';
import Redlock from 'redlock';

export const HOST = '127.0.0.1';
const TTL_MS = 30_000;

/** The least that takes and frees a lock in Java's layout. */
const BARE_SCRIPTS = [
  `if redis.call('exists', KEYS[1]) == 1 then return 0 end
   redis.call('hset', KEYS[1], ARGV[1], '1')
   return redis.call('pexpire', KEYS[1], ARGV[2])`,
  `if redis.call('hdel', KEYS[1], ARGV[1]) == 0 then return 0 end
   redis.call('publish', ARGV[2], '0')
   return 1`,
];

export async function openOurs(port, settings = {}) {
  const redisson = await Redisson.connect({ url: `redis://${HOST}:${port}`, ...settings });
  return {
    async acquire(key) {
      const hold = await redisson.getLock(key).lock();
      return () => hold.unlock();
    },
    close: () => redisson.shutdown(),
  };
}

/** It cannot wait or renew, and keeps no count. */
export async function openBare(port) {
  const redis = new Redis(port, HOST);
  const [take, free] = await Promise.all(BARE_SCRIPTS.map((script) => redis.script('LOAD', script)));
  const owner = `${randomUUID()}:1`;
  return {
    async acquire(key) {
      if ((await redis.evalsha(take, 1, key, owner, TTL_MS)) !== 1) throw new Error(`${key} is busy`);
      return () => redis.evalsha(free, 1, key, owner, `redisson_lock__channel:{${key}}`);
    },
    close: () => redis.quit(),
  };
}

export const PEERS = {
  redlock(port) {
    const redis = new Redis(port, HOST);
    const redlock = new Redlock([redis]);
    return {
      async acquire(key) {
        const lock = await redlock.acquire([key], TTL_MS);
        return () => lock.release();
      },
      close: () => redis.quit(),
    };
  },
  'redis-semaphore'(port) {
    const redis = new Redis(port, HOST);
    return {
      async acquire(key) {
        const mutex = new Mutex(redis, key);
        await mutex.acquire();
        return () => mutex.release();
      },
      close: () => redis.quit(),
    };
  },
  'node-redisson'(port) {
    const redisson = new NodeRedisson({ redis: { options: { host: HOST, port } } });
    return {
      async acquire(key) {
        const lock = redisson.getLock(key);
        await lock.lock();
        return () => lock.unlock();
      },
      close() {
        // Each wait leaves a timer that unsubscribes at the lock's TTL, which would reject unhandled once it has quit.
        redisson.commandExecutor.unsubscribe = () => {};
        return redisson.quit();
      },
    };
  },
};
