import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { decodeLink } from '@slotscope/sim-core/share';
import { describe, expect, test } from 'vitest';
import { main, root, useCli } from './built.ts';

const { folder, slotscope } = useCli();

const example = join(root, 'scenarios/examples/short-lease.yaml');

function runFile(content: string | Uint8Array, ...args: string[]) {
  writeFileSync(join(folder, 'stock.yaml'), content);
  return slotscope(['run', 'stock.yaml', ...args]);
}

describe('exit codes', () => {
  const overlapping = readFileSync(example, 'utf8').replace(/expect:.*/s, '');

  test('a violation that no expectation names leaves 0', () => {
    expect(runFile(overlapping)).toMatchObject({ status: 0, stdout: expect.stringContaining('at the same time') });
  });

  test.each([[[]], [['--json']], [['--seeds', '1..2']]])('a failed expectation gives 1, with %j', (args) => {
    const { status, stdout } = runFile(`${overlapping}expect: [{ holds: mutual-exclusion }]`, ...args);
    expect(stdout).toContain('mutual-exclusion should hold, but it was violated once');
    expect(status).toBe(1);
  });

  test.each([
    [[], 'Usage: slotscope run FILE'],
    [['link', 'absent.yaml'], 'Cannot read absent.yaml: no such file or directory.'],
    [['link', example, '--at', '2h'], 'but the run ends at'],
    [['link', example, '--variant', 'wachdog'], 'Did you mean "watchdog"?'],
    [['run', 'absent.yaml'], 'Cannot read absent.yaml: no such file or directory.'],
    [['run', '.'], 'it is a directory'],
    [['run', example, '--jsno'], 'Unknown option "--jsno". Did you mean "--json"?'],
    [['run', example, '--variant', 'wachdog'], 'Unknown variant "wachdog". Did you mean "watchdog"?'],
  ])('bad arguments give 2 and a reason (%#)', (args, reason) => {
    const { status, stdout, stderr } = slotscope(args);
    expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(reason) });
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test.each([
    ['UTF-16', Buffer.from('\ufefftitle: x', 'utf16le'), 'stock.yaml is not UTF-8 text.'],
    ['Latin-1', Buffer.from('title: café', 'latin1'), 'stock.yaml is not UTF-8 text.'],
    ['megabytes', Buffer.alloc(5_000_000, '#'), 'Too many bytes in stock.yaml'],
  ])('a file of %s gives 2', (_, bytes, reason) => {
    expect(runFile(bytes)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
  });

  test('--help and --version give 0', () => {
    expect(slotscope(['run', '--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('--seeds A..B') });
    expect(slotscope(['--version'])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^slotscope \d+\.\d+\.\d+\n$/),
    });
  });
});

test('--json prints one line for each seed, each as that seed gives alone', () => {
  const lines = slotscope(['run', example, '--json', '--seeds', '3..4']).stdout.trimEnd().split('\n');
  const [third, fourth] = lines.map((line) => JSON.parse(line));
  const number = expect.any(Number);
  const hold = { lock: 'lock:stock', from: number, to: number };
  const overlap = { lock: 'lock:stock', apps: ['app1', 'app2'], to: number, event: number };
  expect(third).toEqual({
    seed: 3,
    simulatedMs: 12_000,
    wallMs: number,
    hash: expect.stringMatching(/^[0-9a-f]{16}$/),
    replies: [],
    holds: [
      { app: 'app1', ...hold, end: 'lost' },
      { app: 'app2', ...hold, end: 'released' },
    ],
    violations: [{ check: 'mutual-exclusion', at: number, message: expect.any(String), ...overlap }],
    expectations: [{ passed: true, message: expect.any(String) }],
    unfired: [],
  });
  expect(JSON.parse(slotscope(['run', example, '--json', '--seed=4']).stdout)).toEqual({ ...fourth, wallMs: number });
});

test('the story follows a lock through a migration', () => {
  const { stdout } = slotscope(['run', 'scenarios/examples/moving-lock.yaml'], root);
  const beats = [
    'slot 5968 → B',
    'app1  gets',
    'app2  waits',
    'renews',
    'IMPORTING',
    'MIGRATING',
    'hands lock:stock to C',
  ];
  beats.push('with ASK', 'now belongs to C', '\\(error\\) MOVED', 'updates its map', 'app2  gets', 'Holds', 'hash');
  expect(stdout).toMatch(new RegExp(beats.join('.*'), 's'));
});

test('control characters never reach the terminal raw', () => {
  const noisy = String.raw`"\e[2J\a\x9b\u202e"`;
  const scenario = `title: ${noisy}\napps: { x: {} }\nsteps: [{ app: x, lock: ${noisy} }, { node: A, command: [ECHO, ${noisy}] }]`;
  const outputs = [runFile(scenario).stdout, runFile(scenario, '--json').stdout, runFile('\x1b[2J\u202e: 1').stderr];
  for (const output of outputs) {
    expect(output).toContain('[2J');
    expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  }
  expect(JSON.parse(outputs[1] ?? '').holds[0].lock).toBe('\x1b[2J\x07\x9b\u202e');
});

test('a link holds the chosen variant, seed and moment, and the hash that `run` prints', () => {
  const choice = [example, '--variant', 'watchdog', '--seed', '9'];
  const address = new URL(slotscope(['link', ...choice, '--at', '4.5s']).stdout);
  const { text, hash, atMs } = decodeLink(address.hash);
  expect([address.origin, atMs]).toEqual(['http://127.0.0.1:4173', 4500]);
  expect(JSON.parse(slotscope(['run', ...choice, '--json']).stdout).hash).toBe(hash);
  expect(JSON.parse(runFile(text, '--json').stdout)).toMatchObject({ seed: 9, hash });
});

test('a closed pipe ends the command quietly', async () => {
  const child = spawn(process.execPath, [main, 'run', example, '--json', '--seeds', '1..100000']);
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await Promise.all([once(child, 'exit'), text(child.stderr)])).toEqual([[0, null], '']);
});

test('docs/cli.md shows how a misspelt key is reported', () => {
  const { status, stderr } = runFile(
    `${'\n'.repeat(4)}apps: { app1: {} }\nsteps:\n  - { app: app1, lock: "stock:1", hlod: 5s }\n`,
  );
  expect(status).toBe(2);
  expect(readFileSync(join(root, 'docs/cli.md'), 'utf8')).toContain(`\`\`\`text\n${stderr}\`\`\``);
});
