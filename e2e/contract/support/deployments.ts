// Vitest's global setup: starts the chosen real deployments once, for all files.
import type { RedissonOptions } from 'redisson-ts';
import type { TestProject } from 'vitest/node';
import { startCluster } from '../../real/support/redis-cluster.ts';
import { startPair } from '../../real/support/redis-node.ts';
import { startSentinels } from '../../real/support/redis-sentinel.ts';
import { startRedis } from '../../real/support/redis-server.ts';
import { type Backend, chosenBackends, SERVER_CONFIG } from './stage.ts';

declare module 'vitest' {
  interface ProvidedContext {
    deployments: Partial<Record<Backend, RedissonOptions>>;
  }
}

type Stop = () => Promise<void>;

const STARTERS: Partial<Record<Backend, (defer: (stop: Stop) => void) => Promise<RedissonOptions>>> = {
  async single(defer) {
    const { url, stop } = await startRedis(SERVER_CONFIG);
    defer(stop);
    return { url };
  },
  async cluster(defer) {
    const { urls, stop } = await startCluster(SERVER_CONFIG);
    defer(stop);
    return { cluster: urls };
  },
  async sentinel(defer) {
    const { master } = await startPair(SERVER_CONFIG, defer);
    return startSentinels(master, defer);
  },
};

/** Returns the teardown. If one deployment fails to start, the others are stopped. */
export default async function startDeployments(project: TestProject): Promise<Stop> {
  const stops: Stop[] = [];
  const stopAll = async (): Promise<void> => void (await Promise.all(stops.map((stop) => stop())));
  const starts = chosenBackends().map(async (backend) => [
    backend,
    await STARTERS[backend]?.((stop) => stops.push(stop)),
  ]);
  await Promise.allSettled(starts);
  try {
    project.provide('deployments', Object.fromEntries(await Promise.all(starts)));
  } catch (error) {
    await stopAll();
    throw error;
  }
  return stopAll;
}
