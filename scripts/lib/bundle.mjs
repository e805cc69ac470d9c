// `node bundle.mjs [CONFIG]` is tsdown without its command line, which on Node 20 warns of a release that we do not use.
import { build } from 'tsdown';

await build({ config: process.argv[2] ?? true, failOnWarn: true, logLevel: 'error' });
