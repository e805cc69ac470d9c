import { install } from './lib/prepare.mjs';
import { CHROMIUM, provideAll } from './lib/programs.mjs';
import { fail, run, tool } from './lib/shell.mjs';

install();
const paths = provideAll([CHROMIUM]);
const env = typeof paths === 'string' ? fail(paths) : paths;
const command = [tool('playwright', 'e2e'), 'test', '--config', 'install', ...process.argv.slice(2)];
if (!run(command, { cwd: 'e2e', env })) process.exitCode = 1;
