import { buildCli, buildWeb } from './lib/prepare.mjs';

buildCli();
buildWeb();
