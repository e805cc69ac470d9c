import type { Redis } from 'ioredis';
import { onTestFinished } from 'vitest';
import { connectAdmin } from './admin.ts';
import { LOOPBACK, type RedisServer, startRedis } from './redis-server.ts';
import { until } from './until.ts';

type Node = RedisServer & { address: string; admin: Redis };

/** Takes what stops a server, to call later. */
type Defer = (stop: () => Promise<void>) => void;

const MASTER_NAME = 'mymaster';
const SENTINEL_COUNT = 3;

async function startNode(defer: Defer, ...args: Parameters<typeof startRedis>): Promise<Node> {
  const server = await startRedis(...args);
  const admin = connectAdmin(server.port, args[0]?.requirepass);
  defer(() => {
    admin.disconnect();
    return server.stop();
  });
  return { ...server, address: `${LOOPBACK}:${server.port}`, admin };
}

/** A server or a Sentinel that is stopped when the test ends. */
export function startServer(...args: Parameters<typeof startRedis>): Promise<Node> {
  return startNode(onTestFinished, ...args);
}

/** A master and a replica that is in sync. By default they are stopped when the test ends. */
export async function startPair(defer: Defer = onTestFinished): Promise<{ master: Node; replica: Node }> {
  const master = await startNode(defer, { 'repl-diskless-sync': 'no' });
  const replica = await startNode(defer, { replicaof: `${LOOPBACK} ${master.port}` });
  await until('the replica is in sync', async () => {
    const [ofMaster, ofReplica] = await Promise.all([master.admin.info(), replica.admin.info()]);
    return ofMaster.includes('state=online') && ofReplica.includes('master_link_status:up');
  });
  return { master, replica };
}

/** Three Sentinels that know each other and the replica. Returns what a client needs to connect. */
export async function startSentinels(
  master: Node,
  defer: Defer = onTestFinished,
): Promise<{ sentinels: string[]; masterName: string }> {
  const config = {
    'sentinel monitor': `${MASTER_NAME} ${LOOPBACK} ${master.port} 2`,
    'sentinel down-after-milliseconds': `${MASTER_NAME} 3000`,
    // A split vote is tried again after twice this.
    'sentinel failover-timeout': `${MASTER_NAME} 4000`,
  };
  const sentinels: Node[] = [];
  while (sentinels.length < SENTINEL_COUNT) sentinels.push(await startNode(defer, config, 'sentinel'));
  for (const { admin } of sentinels) {
    await until('the Sentinel knows the others', async () =>
      (await admin.info('sentinel')).includes(`slaves=1,sentinels=${SENTINEL_COUNT}`),
    );
  }
  return { sentinels: sentinels.map(({ url }) => url), masterName: MASTER_NAME };
}
