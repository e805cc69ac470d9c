import { Redis } from 'ioredis';
import { LOOPBACK } from './redis-server.ts';

/** A plain connection to one server, for a test to look and act from outside the client under test. */
export function connectAdmin(port: number, password?: string): Redis {
  const redis = new Redis({ host: LOOPBACK, port, password, retryStrategy: null });
  // A test may kill the server. Commands reject then, which is report enough.
  return redis.on('error', () => {});
}
