import { runPlaywright } from './lib/playwright.mjs';
import { buildWeb } from './lib/prepare.mjs';
import { CHROMIUM } from './lib/programs.mjs';

buildWeb();
runPlaywright('demo', CHROMIUM);
