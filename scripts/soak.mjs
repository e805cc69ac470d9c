import { buildSoak } from './lib/prepare.mjs';

buildSoak();
await import(new URL('../e2e/soak/dist/main.js', import.meta.url).href);
