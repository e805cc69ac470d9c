import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Project, ROOT, test } from './project.ts';

const MANUAL = readFileSync(join(ROOT, 'docs/testing.md'), 'utf8');
const TSC = [join(ROOT, 'node_modules/typescript/bin/tsc'), '--noEmit', '--strict', '--target', 'esnext'];

const TYPED_USE = `
  import { simulate } from 'slotscope';
  const result = await simulate({}, {
    a: ({ redisson, state }) => [redisson satisfies Redisson, state.stock satisfies number],
    // @ts-expect-error
    b: ({ sleep }) => sleep('1s'),
    // @ts-expect-error
    c: ({ redisson }) => redisson.getLock(1),
  }, { state: () => ({ stock: 1 }) });
  result.holds[0]?.from satisfies number | undefined;`;

const LOCK_ONCE = `
  simulate({ topology: { kind: 'standalone' } }, { a: ({ redisson }) => redisson.getLock('k').withLock(() => {}) })
    .then(({ holds }) => console.log(holds[0].end));`;

test("the manual's examples pass under node:test", ({ project }) => {
  const examples = [...MANUAL.matchAll(/^```js\n(.*?)^```/gms)];
  expect(examples.length).toBeGreaterThan(1);
  for (const [, source] of examples) {
    const { status, stdout } = project.node('example.test.mjs', source, '--test', '--test-reporter=tap');
    expect(status, stdout).toBe(0);
    expect(stdout).toContain('# pass 1');
  }
});

test('require works too', ({ project }) => {
  const source = `const { simulate } = require('slotscope'); ${LOCK_ONCE}`;
  expect(project.node('use.cjs', source)).toMatchObject({ stdout: 'released\n', stderr: '' });
});

test('a real timer is named with its line, and does not keep the process alive', ({ project }) => {
  const { status, stdout } = project.node(
    'timer.mjs',
    `import { setTimeout } from 'node:timers/promises';
     import { simulate } from 'slotscope';
     await simulate({ topology: { kind: 'standalone' } }, {
       slow: async () => { await setTimeout(3_600_000); },
     }).catch(({ message }) => console.log(message));`,
  );
  expect(stdout).toMatch(/^slow used a real timer.*\n.*timer\.mjs:4:/);
  expect(status).toBe(0);
});

test('the types need no other package', ({ project }) => {
  const source = `import type { Redisson } from 'slotscope'; ${TYPED_USE}`;
  for (const module of ['nodenext', 'preserve'])
    expect(project.node('use.mts', source, ...TSC, '--module', module)).toMatchObject({ stdout: '', status: 0 });
});

test('redisson-ts installs as the manual says, and is then the copy under test', ({ project: { folder } }) => {
  const project = new Project(`${folder} with a client`);
  cpSync(folder, project.folder, { recursive: true, verbatimSymlinks: true });
  const [, commands] = /^```sh\n(npm pack .*?)^```/ms.exec(MANUAL);
  const { status, stderr } = project.run('sh', '-ec', commands);
  expect(status, stderr).toBe(0);

  const compare = 'console.log(client.LockLostError === slotscope.LockLostError);';
  const imported = `import * as slotscope from 'slotscope'; import * as client from 'redisson-ts'; ${compare}`;
  const required = `const slotscope = require('slotscope'), client = require('redisson-ts'); ${compare}`;
  expect(project.node('same.mjs', imported).stdout).toBe('true\n');
  expect(project.node('same.cjs', required).stdout).toBe('true\n');
  const typed = `import type { Redisson } from 'redisson-ts/core'; ${TYPED_USE}`;
  expect(project.node('use.mts', typed, ...TSC, '--module', 'nodenext')).toMatchObject({ stdout: '', status: 0 });
});
