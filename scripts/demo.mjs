import { buildWeb } from './lib/prepare.mjs';
import { CHROMIUM, provideAll } from './lib/programs.mjs';
import { fail, run, tool } from './lib/shell.mjs';

buildWeb();
const paths = provideAll([CHROMIUM]);
const env = typeof paths === 'string' ? fail(paths) : paths;
const command = [tool('playwright', 'e2e'), 'test', '--config', 'demo', ...process.argv.slice(2)];
if (!run(command, { cwd: 'e2e', env })) process.exitCode = 1;
