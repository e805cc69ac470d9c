import { afterAll, beforeAll, beforeEach, type TestContext } from 'vitest';
import { type RedisServer, startRedis } from './redis-server.ts';
import { RespConnection } from './resp-connection.ts';

/**
 * A real server for the tests of one file, of the kind that the simulator models: Redis 7.0 on x86-64.
 * Other versions word errors differently and other processors round differently, so outside CI the tests
 * are left out on those, with a note.
 */
export function useModelledRedis(config: Record<string, string> = {}): { connect(): RespConnection } {
  let server: RedisServer;
  let info = '';
  const connections: RespConnection[] = [];
  const connect = (): RespConnection => {
    const connection = new RespConnection(server.port);
    connections.push(connection);
    return connection;
  };

  beforeAll(async () => {
    server = await startRedis(config);
    info = String(await connect().call(['INFO', 'server']));
  });
  beforeEach(({ skip }) => {
    const isModelled = info.includes('redis_version:7.0.') && info.includes('x86_64');
    skip(!isModelled && !process.env.CI, 'needs Redis 7.0 on x86-64; REDIS_SERVER names the binary');
  });
  afterAll(async () => {
    for (const connection of connections) connection.close();
    await server.stop();
  });
  return { connect };
}

/** The simulator's sizes in memory are those that jemalloc gives. */
export async function skipWithoutJemalloc(connection: RespConnection, skip: TestContext['skip']): Promise<void> {
  const memory = String(await connection.call(['INFO', 'memory']));
  skip(!memory.includes('mem_allocator:jemalloc'), 'needs Redis built with jemalloc');
}
