import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createProject, ROOT } from './project.ts';

test("the manual's examples pass under node:test", () => {
  const examples = [...readFileSync(join(ROOT, 'docs/testing.md'), 'utf8').matchAll(/^```js\n(.*?)^```/gms)];
  expect(examples).toHaveLength(2);
  const project = createProject();
  for (const [, source] of examples) {
    project.write('example.test.mjs', source);
    const { status, stdout } = project.node('--test', '--test-reporter=tap', 'example.test.mjs');
    expect(status, stdout).toBe(0);
    expect(stdout).toContain('# pass 1');
  }
});

test('a real timer is named with its line, and does not keep the process alive', () => {
  const project = createProject();
  project.write(
    'timer.mjs',
    `import { setTimeout } from 'node:timers/promises';
     import { simulate } from 'slotscope';
     await simulate({ topology: { kind: 'standalone' } }, {
       slow: async () => { await setTimeout(3_600_000); },
     }).catch(({ message }) => console.log(message));`,
  );
  const { status, stdout } = project.node('timer.mjs');
  expect(stdout).toMatch(/^slow used a real timer.*\n.*timer\.mjs:4:/);
  expect(status).toBe(0);
});

test('the types need nothing but redisson-ts', () => {
  const project = createProject();
  project.write(
    'use.mts',
    `import type { Redisson } from 'redisson-ts/core';
     import { simulate } from 'slotscope';
     const result = await simulate({}, {
       a: ({ redisson, state }) => [redisson satisfies Redisson, state.stock satisfies number],
       // @ts-expect-error
       b: ({ sleep }) => sleep('1s'),
     }, { state: () => ({ stock: 1 }) });
     result.holds[0]?.from satisfies number | undefined;`,
  );
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'esnext'];
  const { status, stdout } = project.node(join(ROOT, 'node_modules/typescript/bin/tsc'), ...flags, 'use.mts');
  expect(status, stdout).toBe(0);
});
