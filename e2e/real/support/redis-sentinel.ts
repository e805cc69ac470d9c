import { onTestFinished } from 'vitest';
import { type Defer, type RedisNode, startNode } from './redis-node.ts';
import { LOOPBACK } from './redis-server.ts';
import { until } from './until.ts';

const MASTER_NAME = 'mymaster';
const SENTINEL_COUNT = 3;

/** Three Sentinels that know each other and the replica. Returns what a client needs to connect. */
export async function startSentinels(
  master: RedisNode,
  defer: Defer = onTestFinished,
): Promise<{ sentinels: string[]; masterName: string }> {
  const config = {
    'sentinel monitor': `${MASTER_NAME} ${LOOPBACK} ${master.port} 2`,
    'sentinel down-after-milliseconds': `${MASTER_NAME} 3000`,
    // A split vote is tried again after twice this.
    'sentinel failover-timeout': `${MASTER_NAME} 4000`,
  };
  const sentinels: RedisNode[] = [];
  while (sentinels.length < SENTINEL_COUNT) sentinels.push(await startNode(defer, config, 'sentinel'));
  for (const { admin } of sentinels) {
    await until('the Sentinel knows the others', async () =>
      (await admin.info('sentinel')).includes(`slaves=1,sentinels=${SENTINEL_COUNT}`),
    );
  }
  return { sentinels: sentinels.map(({ url }) => url), masterName: MASTER_NAME };
}
