import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { type ClientEvent, Redisson, type RedissonOptions } from 'redisson-ts';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { connectAdmin } from '../../real/support/admin.ts';
import { startCluster } from '../../real/support/redis-cluster.ts';
import { startRedis } from '../../real/support/redis-server.ts';
import { until } from '../../real/support/until.ts';
import { type Java, type JavaPeer, startJava } from './java.ts';

export const MS = 'MILLISECONDS';
/** How long a waiter is willing to wait. The locks' TTL is longer still. */
export const PATIENCE_MS = 25_000;
/** A waiter that is woken later than this was not woken by the message. */
const WAKE_MS = 2000;
/** For the try that follows a new subscription, so that only a message can prompt the next. */
const SETTLE_MS = 400;

/** A client in each language, of one deployment. */
export interface Clients {
  node: Redisson;
  java: Java;
}

export interface BothSides extends Clients {
  /** A key that no other case has. */
  name: string;
  /** On the same thread as `java`. */
  toolbox: Java;
  /** Clients of two more servers, each on its own. */
  independent: Clients[];
  /** Why Node's waiters for this case's locks have tried again. */
  wakeReasons(): string[];
  /** Checks that `waiting` goes on until `wake` is called, and then ends at once. Returns its result. */
  expectWoken<Result>(waiting: PromiseLike<Result>, wake: () => PromiseLike<unknown>, by?: Wait): Promise<Result>;
}

/** How a waiter waits: subscribed to a channel that has `name` in it, or in any other way. */
export type Wait = 'channel' | 'other';

interface Deployment {
  node: Redisson;
  javaClient(toolbox: Java): Java;
  hasChannel(pattern: string): Promise<boolean>;
}

const deployments = new Map<string, Deployment>();
const stops: (() => unknown)[] = [];
const wakings: Extract<ClientEvent, { type: 'lock.woken' }>[] = [];
let peer: JavaPeer;

async function deploy(options: RedissonOptions, javaClient: Deployment['javaClient'], masters: Redis[]) {
  const node = await Redisson.connect({
    ...options,
    onEvent: (event) => event.type === 'lock.woken' && wakings.push(event),
  });
  stops.push(() => node.shutdown());
  await javaClient(peer.newThread()).getId();
  // On a cluster only a sharded subscription counts, so the messages that wake are known to be SPUBLISH.
  const query = 'cluster' in options ? 'SHARDCHANNELS' : 'CHANNELS';
  const hasChannel = async (pattern: string): Promise<boolean> =>
    (await Promise.all(masters.map((admin) => admin.call('PUBSUB', query, pattern)))).flat().length > 0;
  return { node, javaClient, hasChannel };
}

async function deploySingle(): Promise<Deployment> {
  const { url, port, stop } = await startRedis();
  const admin = connectAdmin(port);
  stops.push(stop, () => admin.disconnect());
  return deploy({ url }, (toolbox) => toolbox.single(url), [admin]);
}

async function deployCluster(): Promise<Deployment> {
  const { urls, masters, stop } = await startCluster();
  stops.push(stop);
  const admins = masters.map(({ admin }) => admin);
  return deploy({ cluster: urls }, (toolbox) => toolbox.cluster(urls[0]), admins);
}

beforeAll(async () => {
  peer = startJava();
  const starters = { single: deploySingle, cluster: deployCluster, second: deploySingle, third: deploySingle };
  await Promise.all(Object.entries(starters).map(async ([name, start]) => deployments.set(name, await start())));
});

afterAll(async () => {
  await peer.stop();
  for (const stop of stops.reverse()) await stop();
});

/** Runs `body` on a single server and on a cluster. */
export function interop(title: string, body: (sides: BothSides) => Promise<void>): void {
  test.concurrent.each(['single', 'cluster'])(`${title} [%s]`, (kind) => {
    const toolbox = peer.newThread();
    const name = `case-${randomUUID()}`;
    const deployment = (kind: string): Deployment => deployments.get(kind) as Deployment;
    const clientsOf = ({ node, javaClient }: Deployment): Clients => ({ node, java: javaClient(toolbox) });

    const expectWoken: BothSides['expectWoken'] = async (waiting, wake, by = 'channel') => {
      const outcome = Promise.resolve(waiting);
      const asleep = async (): Promise<string> => {
        if (by === 'channel') await until('the waiter subscribes', () => deployment(kind).hasChannel(`*${name}*`));
        return sleep(SETTLE_MS, 'still waiting');
      };
      expect(await Promise.race([outcome, asleep()])).toBe('still waiting');
      await wake();
      const wokenAtMs = performance.now();
      const result = await outcome;
      expect(performance.now() - wokenAtMs, 'milliseconds to wake').toBeLessThan(WAKE_MS);
      return result;
    };
    const independent = ['second', 'third'].map(deployment).map(clientsOf);
    const wakeReasons = (): string[] => wakings.filter(({ lock }) => lock.includes(name)).map(({ reason }) => reason);
    return body({ ...clientsOf(deployment(kind)), name, toolbox, independent, expectWoken, wakeReasons });
  });
}
