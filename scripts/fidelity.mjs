import { buildFidelity } from './lib/prepare.mjs';

buildFidelity();
await import(new URL('../e2e/fidelity/dist/main.js', import.meta.url).href);
