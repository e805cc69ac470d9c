import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { startSlotscope } from '../../bench/servers.mjs';
import { ROOT } from './programs.ts';
import { LOOPBACK } from './redis-server.ts';

export interface Served {
  port: number;
  output: string;
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** The built command, for a test file. `serve` takes a scenario's text, and its servers end with the file. */
export function useSlotscope() {
  const folder = mkdtempSync(join(tmpdir(), 'slotscope-serve-'));
  const main = join(ROOT, 'apps/cli/dist/main.js');
  const servers: Served[] = [];
  let files = 0;
  afterAll(async () => {
    await Promise.all(servers.map((server) => server.stop('SIGKILL')));
    rmSync(folder, { recursive: true });
  });
  const serveWith = async (...args: string[]): Promise<Served> => {
    const server = await startSlotscope(main, args);
    servers.push(server);
    return server;
  };
  const serve = (scenario: string): Promise<Served> => {
    const file = join(folder, `${files++}.yaml`);
    writeFileSync(file, scenario);
    return serveWith(file);
  };
  return { main, serve, serveWith };
}

/** Sends bytes, ends its side, and resolves to all that comes back. */
export async function exchange(port: number, bytes: string): Promise<string> {
  const socket = connect({ host: LOOPBACK, port }).setEncoding('latin1');
  let received = '';
  socket.on('data', (chunk) => {
    received += chunk;
  });
  socket.end(bytes, 'latin1');
  await once(socket, 'close').catch(() => {});
  return received;
}
