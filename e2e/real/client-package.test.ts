import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT, runProgram } from './support/programs.ts';
import { startServer } from './support/redis-node.ts';

const PACKAGE = join(ROOT, 'packages/redisson-ts');
const project = mkdtempSync(join(tmpdir(), 'slotscope-package-'));
const installed = join(project, 'node_modules/redisson-ts');

function link(name: string, from: string) {
  const path = join(project, 'node_modules', name);
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(realpathSync(join(from, 'node_modules', name)), path);
}

function write(name: string, text: string) {
  writeFileSync(join(project, name), text);
  return join(project, name);
}

/** Installs with no network: the tarball's files, and only the packages that its manifest asks for. */
beforeAll(() => {
  const packed = execFileSync('npm', ['pack', '--ignore-scripts', '--json', '--pack-destination', project], {
    cwd: PACKAGE,
    encoding: 'utf8',
  });
  mkdirSync(installed, { recursive: true });
  execFileSync('tar', ['-xzf', join(project, JSON.parse(packed)[0].filename), '-C', installed, '--strip-components=1']);
  const { dependencies } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  for (const name of Object.keys(dependencies)) link(name, PACKAGE);
  link('@types/node', ROOT);
});
afterAll(() => rmSync(project, { recursive: true }));

test.each([
  ['import', 'app.mjs', "import { Redisson } from 'redisson-ts'; import { keySlot } from 'redisson-ts/core';"],
  ['require', 'app.cjs', "const { Redisson } = require('redisson-ts'), { keySlot } = require('redisson-ts/core');"],
])('the tarball works by %s in an empty project', async (_, name, header) => {
  const { url } = await startServer();
  const body = `Redisson.connect({ url: process.argv[2] }).then(async (redisson) => {
    const lock = redisson.getLock('door');
    console.log(await lock.withLock(() => lock.isLocked()), await lock.isLocked(), keySlot('foo'));
    await redisson.shutdown();
  });`;
  const { code, output } = await runProgram(process.execPath, [write(name, header + body), url]);
  expect([code, output]).toEqual([0, 'true false 12182\n']);
});

test('its types hold in an ES module and in CommonJS', async () => {
  link('ioredis', PACKAGE);
  const source = `
    import { Cluster, Redis } from 'ioredis';
    import { type Hold, jsonCodec, Redisson } from 'redisson-ts';
    export async function use(client: Redis | Cluster): Promise<number | undefined> {
      const redisson: Redisson = await Redisson.connect({ client, timeout: 1 });
      const hold: Hold = await redisson.getLock('door').lock();
      // @ts-expect-error
      await redisson.getLock('door').lock({ leaseTime: '1s', owner: hold.owner });
      // @ts-expect-error
      await Redisson.connect({ url: '', cluster: [] });
      return (await redisson.getBucket('item', jsonCodec<{ count: number }>()).get())?.count;
    }`;
  const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', types: ['node'], skipLibCheck: true };
  const files = [write('app.mts', source), write('app.cts', source)];
  const config = write('tsconfig.json', JSON.stringify({ compilerOptions, files }));
  expect(await runProgram(join(ROOT, 'node_modules/.bin/tsc'), ['-p', config])).toEqual({ code: 0, output: '' });
});

test('it has the pages that its README links to', () => {
  const pages = readFileSync(join(installed, 'README.md'), 'utf8').match(/(?<=\]\()docs\/[\w.]+/g);
  expect(new Set(pages).size).toBe(4);
  expect(pages.filter((page) => !existsSync(join(installed, page)))).toEqual([]);
});
