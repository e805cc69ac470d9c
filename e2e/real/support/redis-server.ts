import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { until } from './until.ts';

export const LOOPBACK = '127.0.0.1';

export interface RedisServer {
  port: number;
  url: string;
  /** Kills the process and removes its directory. It may be called twice. */
  stop(): Promise<void>;
}

const BINARY = process.env.REDIS_SERVER ?? 'redis-server';
const START_ATTEMPTS = 5;

const running = new Set<ChildProcess>();
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
});

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Starts a real server on a free loopback port. `config` has redis.conf's names and values. */
export async function startRedis(config: Record<string, string> = {}): Promise<RedisServer> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await launch(config);
    } catch (error) {
      // Another process can take a port between our finding it free and the server's binding it.
      if (attempt === START_ATTEMPTS || !String(error).includes('Address already in use')) throw error;
    }
  }
}

async function launch(config: Record<string, string>): Promise<RedisServer> {
  const port = await freePort();
  const dir = await mkdtemp(join(tmpdir(), 'slotscope-redis-'));
  // The default bus port, 10000 above the client port, may be taken or out of range.
  const bus = config['cluster-enabled'] === 'yes' ? { 'cluster-port': await freePort() } : {};
  const settings = { bind: LOOPBACK, port, dir: JSON.stringify(dir), save: '', ...bus, ...config };

  const child = spawn(BINARY, ['-']);
  running.add(child);
  let log = '';
  const record = (output: unknown): void => {
    log += String(output);
  };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', record);
  for (const emitter of [child, child.stdin]) emitter.on('error', record);
  const closed = new Promise((resolve) => child.on('close', resolve)).then(() => running.delete(child));
  child.stdin.end(
    Object.entries(settings)
      .map(([name, value]) => `${name} ${value === '' ? '""' : value}\n`)
      .join(''),
  );

  const stop = async (): Promise<void> => {
    child.kill('SIGKILL');
    await closed;
    await rm(dir, { recursive: true, force: true, maxRetries: 3 });
  };
  try {
    await until(`${BINARY} is ready`, () => {
      if (!running.has(child)) throw new Error(`${BINARY} did not start (REDIS_SERVER names the binary):\n${log}`);
      return log.includes('Ready to accept connections');
    });
  } catch (error) {
    await stop();
    throw error;
  }
  return { port, url: `redis://${LOOPBACK}:${port}`, stop };
}
