import { buildCommand, buildWeb } from './lib/prepare.mjs';

buildCommand();
if (process.argv.slice(2).includes('ui')) buildWeb();
// npm runs a script from the root, but the user's paths are relative to where they typed it.
process.chdir(process.env.INIT_CWD ?? '.');
await import(new URL('../apps/cli/dist/main.js', import.meta.url).href);
