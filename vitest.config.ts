import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    testTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{apps,packages}/*/test/**/*.test.ts', 'scenarios/test/**/*.test.ts', 'e2e/fidelity/*.test.ts'],
        },
      },
      {
        extends: true,
        // Real servers keep real time, so these files take turns rather than compete for the cores.
        test: { name: 'real', include: ['e2e/real/**/*.test.ts'], fileParallelism: false, hookTimeout: 60_000 },
      },
    ],
  },
});
