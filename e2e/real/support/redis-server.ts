import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { until } from './until.ts';

export const LOOPBACK = '127.0.0.1';

export interface RedisServer {
  port: number;
  url: string;
  /** Stops the process with its sockets open, as a hung server is. */
  freeze(): void;
  /** Kills the process and removes its directory. It may be called twice. */
  stop(): Promise<void>;
}

type Mode = 'server' | 'sentinel';

const READY_LINES: Record<Mode, string> = { server: 'Ready to accept connections', sentinel: '+monitor master' };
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
export async function startRedis(config: Record<string, string> = {}, mode: Mode = 'server'): Promise<RedisServer> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await launch(config, mode);
    } catch (error) {
      // Another process can take a port between our finding it free and the server's binding it.
      if (attempt === START_ATTEMPTS || !String(error).includes('Address already in use')) throw error;
    }
  }
}

async function launch(config: Record<string, string>, mode: Mode): Promise<RedisServer> {
  const port = await freePort();
  const dir = await mkdtemp(join(tmpdir(), 'slotscope-redis-'));
  // The default bus port, 10000 above the client port, may be taken or out of range.
  const bus = config['cluster-enabled'] === 'yes' ? { 'cluster-port': await freePort() } : {};
  const settings = { bind: LOOPBACK, port, dir: JSON.stringify(dir), save: '', ...bus, ...config };

  // A Sentinel rewrites its file, so it cannot take its settings from stdin.
  const file = join(dir, 'redis.conf');
  const lines = Object.entries(settings).map(([name, value]) => `${name} ${value === '' ? '""' : value}\n`);
  await writeFile(file, lines.join(''));

  const child = spawn(BINARY, mode === 'sentinel' ? [file, '--sentinel'] : [file]);
  running.add(child);
  let log = '';
  const record = (output: unknown): void => {
    log += String(output);
  };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', record);
  child.on('error', record);
  const closed = new Promise((resolve) => child.on('close', resolve)).then(() => running.delete(child));

  const stop = async (): Promise<void> => {
    child.kill('SIGKILL');
    await closed;
    await rm(dir, { recursive: true, force: true, maxRetries: 3 });
  };
  try {
    await until(`${BINARY} is ready`, () => {
      if (!running.has(child)) throw new Error(`${BINARY} did not start (REDIS_SERVER names the binary):\n${log}`);
      return log.includes(READY_LINES[mode]);
    });
  } catch (error) {
    await stop();
    throw error;
  }
  return { port, url: `redis://${LOOPBACK}:${port}`, freeze: () => void child.kill('SIGSTOP'), stop };
}
