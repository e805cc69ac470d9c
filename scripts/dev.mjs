import { join } from 'node:path';
import { buildClient } from './lib/prepare.mjs';
import { ROOT } from './lib/shell.mjs';

buildClient();
const [{ build }, { createServer }] = await Promise.all([import('tsdown'), import('vite')]);
const server = await createServer({ root: join(ROOT, 'apps/web') });
await server.listen();
server.printUrls();
await build({ cwd: join(ROOT, 'packages/redisson-ts'), watch: true, clean: false, logLevel: 'warn' });
