import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { freePort } from '../real/support/redis-server.ts';
import { test } from './project.ts';

test('it brings no other package, and npx finds the command', ({ project }) => {
  expect(readdirSync(join(project.folder, 'node_modules')).filter((name) => name[0] !== '.')).toEqual(['slotscope']);
  const { version } = JSON.parse(project.read('package.json'));
  expect(project.run('npx', '--no', '--', 'slotscope', '--version').stdout).toBe(`slotscope ${version}\n`);
});

test('a listed scenario of each shelf runs by its name', ({ project }) => {
  const names = project.slotscope('list').stdout.match(/^\S+/gm);
  const byShelf = new Map(names.map((name) => [name.split('/')[0], name]));
  expect([...byShelf.keys()]).toEqual(['examples', 'gallery', 'lessons', 'search', 'setups']);
  for (const name of byShelf.values())
    expect(project.slotscope('run', name)).toMatchObject({ status: 0, stdout: expect.stringContaining('· hash') });
});

test('a search by name writes a find that replays', ({ project }) => {
  expect(project.slotscope('search', 'search/cluster', '--out', 'found.yaml')).toMatchObject({ status: 1, stderr: '' });
  expect(project.slotscope('run', 'found.yaml')).toMatchObject({ status: 1, stdout: expect.stringContaining('✗') });
});

test('serve runs Lua for a real client', async ({ project }) => {
  const port = await freePort();
  const code = await project.whileServing(['serve', '--topology=standalone', `--port=${port}`], /ready/, async () => {
    const socket = connect(port, '127.0.0.1').end('EVAL "return 6 * 7" 0\r\n');
    expect(`${await once(socket, 'data')}`).toBe(':42\r\n');
  });
  expect(code).toBe(0);
});

test('each bundle has the licences of what is in it', ({ project }) => {
  const simulator = ['wasmoon-lua5.1', 'Lua', 'yaml', 'zod', 'pure-rand', '@noble/hashes', '@ioredis/commands'];
  const fonts = ['@fontsource-variable/inter', '@fontsource-variable/jetbrains-mono'];
  for (const [folder, names] of Object.entries({
    'apps/cli/dist': [...simulator, 'sirv'],
    'apps/cli/dist/library': simulator,
    'apps/web/dist': [...simulator, ...fonts, 'react', '@codemirror/view'],
  })) {
    const listed = project.read(`${folder}/THIRD-PARTY-LICENSES.txt`).match(/(?<=^-{80}\n)\S+/gm);
    expect(listed).toEqual(expect.arrayContaining(names));
  }
  expect(project.read('apps/web/dist/THIRD-PARTY-LICENSES.txt')).toContain('SIL OPEN FONT LICENSE');
  expect(project.read('LICENSE')).toContain('MIT License');
});
