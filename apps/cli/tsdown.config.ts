import { createRequire } from 'node:module';
import { defineConfig } from 'tsdown';
import { licences } from '../../scripts/lib/licences.mjs';

const fromSimCore = createRequire(new URL('../../packages/sim-core/', import.meta.url));

export default defineConfig({
  entry: 'src/main.ts',
  plugins: Object.values(licences()),
  target: 'node20',
  fixedExtension: false,
  deps: { alwaysBundle: [/./], onlyBundle: false },
  // An import that cannot be resolved, such as an unbuilt redisson-ts, is otherwise only a warning.
  failOnWarn: true,
  // wasmoon looks for its wasm in `__dirname`, so the bundle needs both.
  shims: true,
  copy: fromSimCore.resolve('wasmoon-lua5.1/dist/liblua5.1.wasm'),
});
