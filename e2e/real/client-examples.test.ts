import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ts from 'typescript';
import { afterAll, expect, test } from 'vitest';
import { ROOT, runProgram } from './support/programs.ts';
import { startServer } from './support/redis-node.ts';

const PACKAGE = join(ROOT, 'packages/redisson-ts');
const PAGES = ['README.md', ...readdirSync(join(PACKAGE, 'docs')).map((name) => `docs/${name}`)];
const EXAMPLE_ADDRESS = '127.0.0.1:6379';

const examples = PAGES.flatMap((page) => {
  const text = readFileSync(join(PACKAGE, page), 'utf8');
  return [...text.matchAll(/^```ts\n(.*?)^```/gms)].map(({ 1: source, index }) => ({
    place: `${page}:${text.slice(0, index).split('\n').length}`,
    source,
  }));
});

const folder = mkdtempSync(join(tmpdir(), 'slotscope-examples-'));
symlinkSync(join(ROOT, 'e2e/node_modules'), join(folder, 'node_modules'));
afterAll(() => rmSync(folder, { recursive: true }));

test('every page has examples', () => {
  expect([...new Set(examples.map(({ place }) => place.split(':')[0]))]).toEqual(PAGES);
});

test.each(examples)('the example at $place runs, and its process ends by itself', async ({ source }) => {
  const compilerOptions = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ESNext, removeComments: true };
  const script = ts.transpile(`${source}\nexport {};`, compilerOptions);
  // An example may reach only the server that is started for it.
  expect(script.replaceAll(`redis://${EXAMPLE_ADDRESS}`, '')).not.toMatch(/rediss?:\/\//);

  const { url, address } = await startServer();
  writeFileSync(join(folder, 'example.mjs'), script.replaceAll(EXAMPLE_ADDRESS, address));
  writeFileSync(
    join(folder, 'main.mjs'),
    `import { Redisson } from 'redisson-ts';
     globalThis.redisson = await Redisson.connect({ url: '${url}' });
     await import('./example.mjs');
     await redisson.shutdown();`,
  );
  const { code, output } = await runProgram(process.execPath, [join(folder, 'main.mjs')]);
  expect(code, output).toBe(0);
});
