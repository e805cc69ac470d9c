import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { buildClient } from './lib/prepare.mjs';
import { ROOT, TSDOWN } from './lib/shell.mjs';

buildClient();
const { createServer } = await import('vite');
const server = await createServer({ root: join(ROOT, 'apps/web') });
await server.listen();
server.printUrls();

// In its own process: the watcher reads stdin, and Vite stops when stdin ends.
const watcher = spawn(process.execPath, [...TSDOWN.slice(1), '--watch'], {
  cwd: join(ROOT, 'packages/redisson-ts'),
  stdio: ['pipe', 'inherit', 'inherit'],
});
process.on('exit', () => watcher.kill());
