import type { Redis } from 'ioredis';
import { onTestFinished } from 'vitest';
import { connectAdmin } from './admin.ts';
import { LOOPBACK, type RedisServer, startRedis } from './redis-server.ts';
import { until } from './until.ts';

/** A server or a Sentinel, with a connection of the test's own. */
export interface RedisNode extends RedisServer {
  /** `host:port`, as redirects and the client's events give it. */
  address: string;
  admin: Redis;
}

/** Takes what stops a server, to call later. */
export type Defer = (stop: () => Promise<void>) => void;

export async function startNode(defer: Defer, ...args: Parameters<typeof startRedis>): Promise<RedisNode> {
  const server = await startRedis(...args);
  const admin = connectAdmin(server.port, args[0]?.requirepass);
  const stop = (): Promise<void> => {
    admin.disconnect();
    return server.stop();
  };
  defer(stop);
  return { ...server, address: `${LOOPBACK}:${server.port}`, admin, stop };
}

/** A node that is stopped when the test ends. */
export function startServer(...args: Parameters<typeof startRedis>): Promise<RedisNode> {
  return startNode(onTestFinished, ...args);
}

/** A master and a replica that is in sync. By default they are stopped when the test ends. */
export async function startPair(
  config: Record<string, string> = {},
  defer: Defer = onTestFinished,
): Promise<{ master: RedisNode; replica: RedisNode }> {
  const master = await startNode(defer, { ...config, 'repl-diskless-sync': 'no' });
  const replica = await startNode(defer, { ...config, replicaof: `${LOOPBACK} ${master.port}` });
  await untilInSync(master, replica);
  return { master, replica };
}

export function untilInSync(master: RedisNode, replica: RedisNode): Promise<void> {
  return until('the replica is in sync', async () => {
    const [ofMaster, ofReplica] = await Promise.all([
      master.admin.info('replication'),
      replica.admin.info('replication'),
    ]);
    return ofMaster.includes('state=online') && ofReplica.includes('master_link_status:up');
  });
}
