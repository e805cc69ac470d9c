// `node bundle.mjs [--watch] [CONFIG]` is tsdown without its command line, which on Node 20 warns of a release that we do not use.
import { parseArgs } from 'node:util';
import { build } from 'tsdown';

const { values, positionals } = parseArgs({ options: { watch: { type: 'boolean' } }, allowPositionals: true });
const { watch = false } = values;
await build({ config: positionals[0] ?? true, watch, clean: !watch, failOnWarn: true, logLevel: 'error' });
