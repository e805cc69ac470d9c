import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { WriteStream } from 'node:tty';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { print } from '../src/terminal.ts';
import { main, useCli } from './built.ts';

const { folder, slotscope } = useCli();

describe('bundled scenarios', () => {
  test('are listed with their titles and variants', () => {
    const rows = slotscope(['list', '--json']).stdout.trimEnd().split('\n').map(JSON.parse);
    expect(rows.filter(({ title }) => !title)).toEqual([]);
    expect(rows).toContainEqual({
      name: 'examples/short-lease',
      title: 'A lease that is too short',
      variants: expect.arrayContaining(['watchdog']),
      path: expect.stringMatching(/short-lease\.yaml$/),
    });
  });

  test('give way to a file of that name, but not to a folder', () => {
    writeFileSync(join(folder, 'deadlock'), 'title: Mine\nduration: 1s');
    mkdirSync(join(folder, 'short-lease'));
    expect(slotscope(['run', 'deadlock']).stdout).toMatch(/^Mine\n/);
    expect(slotscope(['run', 'short-lease']).stdout).toMatch(/^A lease that is too short\n/);
  });

  test.each([
    ['shrot-lease', 'Did you mean the bundled scenario "examples/short-lease"?'],
    ['lock-moves-house', 'Did you mean the bundled scenario "lessons/04-lock-moves-house"?'],
    ['redlock', 'could be "examples/redlock" or "setups/redlock"'],
    ['nothing-like-it', 'slotscope list'],
  ])('"%s" gets a hint', (name, hint) => {
    expect(slotscope(['run', name])).toMatchObject({ status: 2, stderr: expect.stringContaining(hint) });
  });
});

test.each([
  [{}, '\x1b[31mno\x1b[39m\n'],
  [{ NO_COLOR: '1' }, 'no\n'],
  [{ TERM: 'dumb' }, 'no\n'],
])('a terminal with %j gets its due of colour', (variables, shown) => {
  const write = vi.fn();
  const hasColors = () => WriteStream.prototype.hasColors({ TERM: 'xterm-256color', ...variables });
  print({ isTTY: true, hasColors, write }, [[['red', 'no']]]);
  expect(write).toHaveBeenCalledWith(shown);
});

test.each(['--help', 'list', 'link moving-lock', 'search search/one-node --jobs 1', 'ui --port 0'])(
  '%s ends quietly if nobody reads it',
  async (line) => {
    const child = spawn(process.execPath, [main, ...line.split(' ')], { cwd: folder });
    onTestFinished(() => void child.kill());
    child.stdout.destroy();
    expect(await Promise.all([once(child, 'exit'), text(child.stderr)])).toEqual([[0, null], '']);
  },
);

test('a refusal that nobody reads still gives 2', async () => {
  const child = spawn(process.execPath, [main, 'run']);
  child.stderr.destroy();
  expect(await once(child, 'exit')).toEqual([2, null]);
});
