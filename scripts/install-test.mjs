import { runPlaywright } from './lib/playwright.mjs';
import { install } from './lib/prepare.mjs';
import { HEADLESS_CHROMIUM } from './lib/programs.mjs';

install();
runPlaywright('install', HEADLESS_CHROMIUM);
