import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from 'vitest';
import { startSlotscope } from '../../bench/servers.mjs';
import { ROOT } from './programs.ts';
import { LOOPBACK } from './redis-server.ts';

export interface Served {
  port: number;
  output: string;
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

export const MAIN = join(ROOT, 'apps/cli/dist/main.js');

interface Fixtures {
  /** Runs `slotscope serve` with these arguments. */
  serveWith(...args: string[]): Promise<Served>;
  /** Serves a scenario's text. */
  serve(scenario: string): Promise<Served>;
}

/** A test's servers end with it, since even idle ones go on simulating. */
export const test = base.extend<Fixtures>({
  async serveWith({ onTestFinished }, use) {
    await use(async (...args) => {
      const server = await startSlotscope(MAIN, args);
      onTestFinished(async () => void (await server.stop('SIGKILL')));
      return server;
    });
  },
  async serve({ serveWith }, use) {
    const folder = mkdtempSync(join(tmpdir(), 'slotscope-serve-'));
    await use((scenario) => {
      const file = join(folder, 'scenario.yaml');
      writeFileSync(file, scenario);
      return serveWith(file);
    });
    rmSync(folder, { recursive: true });
  },
});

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
