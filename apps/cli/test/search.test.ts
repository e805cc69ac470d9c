import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test, vi } from 'vitest';
import { main, useCli } from './built.ts';

const { folder, slotscope } = useCli();

const SHARED = `# Two apps, one lock.
topology: { kind: standalone }
duration: 8s
apps: { app1: {}, app2: {} }
steps:
  - { id: first, at: 1s, app: app1, lock: k, hold: 4s }
  - { at: 2s, app: app2, lock: k, hold: 1s }
`;
const EXCLUSIVE = `${SHARED}expect: [{ holds: mutual-exclusion }]\n`;
const SAFE = `${EXCLUSIVE}search: { faults: [slow, cut] }\n`;

const read = (name: string) => readFileSync(join(folder, name), 'utf8');

function search(content: string, ...args: string[]) {
  writeFileSync(join(folder, 'lock.yaml'), content);
  return slotscope(['search', 'lock.yaml', ...args]);
}

test('a find is told, and written as a scenario that run replays', () => {
  const { status, stdout, stderr } = search(`${EXCLUSIVE}search: { faults: [restart] }`, '--out', 'my find.yaml');
  expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
  expect(stdout).toMatch(/Seed \d+ breaks mutual-exclusion with 1 fault/);
  expect(stdout).toContain('M crashes and restarts at once');
  expect(stdout).toContain("slotscope run 'my find.yaml'");
  expect(read('my find.yaml')).toContain('# Two apps, one lock.');
  const [, told = 'nothing'] = /([\d.]+ s) {2}app1 and app2 were inside k/.exec(stdout) ?? [];
  expect(slotscope(['run', 'my find.yaml'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`at the same time, from ${told}`),
  });
});

test('one job and two give the same find and the same count of what was tried', () => {
  const [one, two] = ['1', '2'].map((jobs) => {
    const { stdout } = search(
      `${EXCLUSIVE}search: { faults: [restart, slow, cut, freeze] }`,
      '--json',
      '--jobs',
      jobs,
      '--seeds',
      '20..900',
    );
    return { ...JSON.parse(stdout), wallMs: 0 };
  });
  expect(one.find.seed).toBeGreaterThan(20);
  expect(one.tried.seeds).toBe(one.find.seed - 19);
  expect(two).toEqual(one);
});

test('with no find it says what it tried, claims no proof, and leaves --out alone', () => {
  writeFileSync(join(folder, 'kept.yaml'), 'mine');
  const { status, stdout } = search(SAFE, '--seeds', '1..10', '--out', 'kept.yaml');
  expect(stdout).toMatch(/No expectation failed in 10 runs.\nThat is no proof/);
  expect(stdout).toMatch(/10 seeds · 80 s simulated.*\n {2}Faults: \d+ cut, \d+ slow/);
  expect([status, read('kept.yaml')]).toEqual([0, 'mine']);
});

test('a variant that fails with no fault is reported as such', () => {
  const short = 'variants: { short: { steps: [{ id: first, lease: 2s, onLost: ignore }] } }';
  const { status, stdout } = search(SAFE + short, '--variant', 'short');
  expect(stdout).toContain('With no fault added, seed 1 already breaks mutual-exclusion.');
  expect(stdout).toContain('slotscope run lock.yaml --variant short --seed 1');
  expect(status).toBe(1);
});

describe('bad input', () => {
  test.each([
    [['--out', 'lock.yaml'], 'would replace lock.yaml'],
    [['--out', 'alias.yaml'], 'would replace lock.yaml'],
    [['--out', 'absent/found.yaml'], 'Cannot write absent/found.yaml: no such file or directory.'],
    [['--out', '.'], 'Cannot write .: it is a directory.'],
  ])('%j is refused before the search', (args, message) => {
    if (args.includes('alias.yaml')) symlinkSync('lock.yaml', join(folder, 'alias.yaml'));
    expect(search(EXCLUSIVE, ...args)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
    expect(read('lock.yaml')).toBe(EXCLUSIVE);
  });

  test('limits that allow no fault are not reported as a clean search', () => {
    const { status, stderr } = search(`${EXCLUSIVE}search: { faults: [migrate] }`, '--jobs', '1');
    expect([status, stderr]).toEqual([2, expect.stringContaining('A migration needs a cluster')]);
  });
});

describe('Ctrl-C', () => {
  function start(content: string, ...args: string[]) {
    writeFileSync(join(folder, 'slow.yaml'), content);
    return spawn(process.execPath, [main, 'search', 'slow.yaml', '--jobs', '1', ...args], { cwd: folder });
  }

  test('keeps the best find so far', async () => {
    // Long runs, so that shrinking is still under way when the first find has been saved.
    const long = EXCLUSIVE.replace('standalone', 'sentinel').replace('8s', '1min');
    const child = start(`${long}search: { faults: [restart], targets: nodes, max: 6 }`, '--json', '--out', 'best.yaml');
    const ended = Promise.all([text(child.stdout), once(child, 'exit')]);
    await vi.waitUntil(() => existsSync(join(folder, 'best.yaml')), { interval: 2, timeout: 100_000 });
    child.kill('SIGINT');
    const [stdout, [status]] = await ended;
    const { stopped, find } = JSON.parse(stdout);
    expect({ status, stopped, saved: read('best.yaml') }).toEqual({ status: 1, stopped: true, saved: find.scenario });
    const replay = slotscope(['run', 'best.yaml', '--json']);
    expect([replay.status, JSON.parse(replay.stdout).hash]).toEqual([1, find.hash]);
  });

  test('with no find yet does not pass for a clean search', async () => {
    const child = start(SAFE, '--seeds', '1..100000');
    await once(child.stdout, 'readable');
    child.kill('SIGINT');
    const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
    expect([status, stdout]).toEqual([130, expect.stringContaining('Stopped early.')]);
  });
});
