import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: ['src/index.ts', 'src/core.ts'],
  target: 'node20',
  platform: 'neutral',
  deps: { neverBundle: [/^node:/] },
  // With a file for each module, a bundler that wants only `keySlot` can leave the rest out.
  unbundle: true,
  dts: true,
});
