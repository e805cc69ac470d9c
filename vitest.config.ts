import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** The major version that the client gets in the contract suite. */
const { IOREDIS = '5' } = process.env;
if (!['5', '6'].includes(IOREDIS)) throw new Error('IOREDIS must be 5 or 6');
const alias = IOREDIS === '6' ? { ioredis: createRequire(new URL('e2e/', import.meta.url)).resolve('ioredis6') } : {};

/** The sweeps over seeds are short files that take longest. Started last, one would leave the other cores idle. */
class SweepsFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSweep = ({ moduleId }: TestSpecification): number => Number(moduleId.includes('/scenarios/test/'));
    return (await super.sort(files)).sort((a, b) => isSweep(b) - isSweep(a));
  }
}

export default defineConfig({
  test: {
    sequence: { sequencer: SweepsFirst },
    testTimeout: 120_000,
    // Not every contract file has a case for ioredis-mock.
    passWithNoTests: process.env.BACKENDS?.includes('mock'),
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          // The default leaves a core idle, which on two cores is half of them.
          maxWorkers: availableParallelism(),
          // Each worker loads the simulator once, and keeps it compiled. So a test must leave no global changed.
          isolate: false,
          sequence: { groupOrder: 1 },
          include: [
            '{apps,packages}/*/test/**/*.test.ts',
            'scenarios/test/**/*.test.ts',
            'e2e/{compatibility,fidelity,manual,soak}/*.test.ts',
          ],
        },
      },
      {
        extends: true,
        // Real servers keep real time, so these files take turns rather than compete for the cores.
        test: {
          name: 'real',
          include: ['e2e/real/**/*.test.ts'],
          fileParallelism: false,
          isolate: false,
          hookTimeout: 60_000,
        },
      },
      {
        extends: true,
        resolve: { alias },
        test: {
          name: 'contract',
          include: ['e2e/contract/*.contract.ts'],
          globalSetup: 'e2e/contract/support/deployments.ts',
          // One worker loads the simulator and the client once for all files.
          fileParallelism: false,
          isolate: false,
          maxConcurrency: 12,
          testTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: { name: 'interop', include: ['e2e/interop/*.test.ts'], maxConcurrency: 12, hookTimeout: 90_000 },
      },
    ],
  },
});
