import { defineConfig } from 'tsdown';
import cli from './tsdown.config.ts';

const CLIENT = /^redisson-ts(\/|$)/;

export default defineConfig({
  ...cli,
  entry: 'src/library/index.ts',
  outDir: 'dist/library',
  // The user's own copy of the client is the one under test, and its errors are the classes that they import.
  deps: { neverBundle: [CLIENT], alwaysBundle: (id) => !CLIENT.test(id), onlyBundle: false },
  // File by file, which is quick, and is why the public types import next to nothing.
  dts: { oxc: true },
});
