import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { buildClient } from './lib/prepare.mjs';
import { ROOT, tool } from './lib/shell.mjs';

buildClient();
const { createServer } = await import('vite');
const server = await createServer({ root: join(ROOT, 'apps/web') });
await server.listen();
server.printUrls();

// In its own process: the watcher reads stdin, and Vite stops when stdin ends.
const watcher = spawn(tool('tsdown'), ['--watch', '--no-clean', '--log-level', 'error'], {
  cwd: join(ROOT, 'packages/redisson-ts'),
  stdio: ['pipe', 'inherit', 'inherit'],
  shell: process.platform === 'win32',
});
process.on('exit', () => watcher.kill());
