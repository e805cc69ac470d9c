import { buildClient, buildJavaPeer } from './lib/prepare.mjs';
import { JAVA, provideAll, REDIS } from './lib/programs.mjs';
import { fail, run, tool } from './lib/shell.mjs';

const env = provideAll([...REDIS, ...JAVA]);
if (typeof env === 'string') fail(env);

buildClient();
buildJavaPeer(env);
if (!run([tool('vitest'), 'run', '--project', 'interop', ...process.argv.slice(2)], { env })) process.exitCode = 1;
