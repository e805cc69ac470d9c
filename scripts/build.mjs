import { buildCli } from './lib/prepare.mjs';

buildCli();
