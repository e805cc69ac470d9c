import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: ['src/index.ts', 'src/core.ts'],
  target: 'node20',
  platform: 'neutral',
  deps: { neverBundle: [/^node:/] },
  dts: true,
});
