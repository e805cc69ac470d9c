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

test('the story tells of traffic once, and not of each request', () => {
  const { stdout } = runFile('duration: 5s\napps: { web: {} }\nsteps: [{ app: web, traffic: {}, every: 100ms }]');
  expect(stdout.match(/starts reading and writing 100 keys/g)).toHaveLength(1);
  expect(stdout).not.toContain('key:');
});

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
    [['rnu', example], 'Did you mean "run"?'],
    [['ui', '--at', '1s'], '--at needs a scenario to open'],
    [['link'], 'Say which scenario to link'],
    [['link', 'absent.yaml'], 'Cannot read absent.yaml: no such file or directory.'],
    [['link', example, '--at', '5'], '--at takes a time with its unit'],
    [['link', example, '--at', '2h'], 'but the run ends at'],
    [['link', example, '--base', 'localhost:80'], 'starts with http'],
    [['link', example, '--json'], '--json goes with "run"'],
    [['link', example, '--variant', 'wachdog'], 'Did you mean "watchdog"?'],
    [['run', example, '--at', '1s'], '--at goes with "ui" or "link"'],
    [['run'], 'Say which scenario to run'],
    [['run', example, example], 'takes one file'],
    [['run', 'absent.yaml'], 'Cannot read absent.yaml: no such file or directory.'],
    [['run', '.'], 'it is a directory'],
    [['run', example, '--jsno'], 'Unknown option "--jsno". Did you mean "--json"?'],
    [['run', example, '--seed'], '--seed needs a value.'],
    [['run', example, '--seed', '-1'], '--seed takes a whole number'],
    [['run', example, '--seeds', '5..1'], 'a rising range'],
    [['run', example, '--seeds', '1..99999999'], 'Too many seeds'],
    [['run', example, '--seed', '1', '--seeds', '1..2'], 'not both'],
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

describe('the story of a failure', () => {
  const inOrder = (...beats: string[]) => new RegExp(beats.join('.*'), 's');

  test('tells a cluster failover, with one line for what many nodes believe', () => {
    const { stdout } = slotscope(['run', 'scenarios/examples/lock-lost-in-failover.yaml'], root);
    expect(stdout).toMatch(
      inOrder('is cut: B ↔ B1', 'B +crashes', 'PFAIL', 'marks B FAIL', 'votes for B1', 'wins', 'B1 +becomes a master'),
    );
    expect(stdout.match(/suspects B.*/g)).toEqual([expect.stringMatching(/\(also \w+, \w+, \w+ and \w+, by /)]);
    expect(stdout).not.toContain('loses the link');
  });

  test("tells a Sentinel failover and the old master's return, but not how the system was formed", () => {
    const { stdout } = runFile(`
      topology: { kind: sentinel }
      config: { down-after-milliseconds: 2000 }
      steps: [{ at: 1s, freeze: M, for: 10s }]`);
    expect(stdout).toMatch(
      inOrder('M +freezes', 'SDOWN', 'ODOWN', 'leads', 'picks', 'becomes a master', 'M +thaws', 'M +becomes a replica'),
    );
    expect(stdout).not.toContain(' 0.000 s');
  });

  test('says once why a task that has used up its retries is still without its lock', () => {
    const { stdout } = runFile(`
      topology: { kind: replication, replicas: 1 }
      apps: { app1: {} }
      steps: [{ at: 1s, freeze: R1, for: 30s }, { at: 2s, app: app1, lock: k }]`);
    expect(stdout.match(/cannot get.*/g)).toEqual([
      'cannot get k for now: No replica of 127.0.0.1:7000 confirmed the write within 1000 ms',
    ]);
    expect(stdout).toMatch(inOrder('cannot get k', 'R1 +thaws', 'gets k'));
  });

  test.each([
    ['partition: [[A, A1]]', ['is cut: A and A1 ↔ B, C, B1 and C1']],
    ['partition: [[A], [B]]', ['is cut: A ↔ B, C, A1, B1 and C1; B ↔ C, A1, B1 and C1']],
    ['cut: { from: A, to: B }, for: 1s', ['is cut: A → B', 'heals: A → B']],
    ['slow: [A, B], latency: 200ms', ['now takes 200 ms: A ↔ B']],
  ])('gives "%s" one line each time', (step, lines) => {
    const { stdout } = runFile(`duration: 2s\nsteps: [{ ${step} }]`);
    expect(stdout.match(/(?<=the network ).*/g)).toEqual(lines);
  });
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
