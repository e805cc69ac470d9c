import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildWeb } from './lib/prepare.mjs';
import { fail, ROOT } from './lib/shell.mjs';

const USAGE = 'Usage: npm start [-- --port N]';

/** @returns {number | undefined} */
function chosenPort() {
  try {
    const { port } = parseArgs({ options: { port: { type: 'string' } } }).values;
    if (port === undefined) return undefined;
    if (/^\d+$/.test(port) && Number(port) <= 65535) return Number(port);
    throw new Error(`A port is a number up to 65535, not "${port}".`);
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\n${USAGE}`, 2);
  }
}

const port = chosenPort();
buildWeb();
const { preview } = await import('vite');
const options = { root: join(ROOT, 'apps/web'), preview: { port, strictPort: port !== undefined } };
const server = await preview(options).catch((error) => fail(`${error.message}.\n${USAGE}`));
console.log(`Slotscope is ready at ${server.resolvedUrls?.local[0]}`);
