import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decodeLink } from '@slotscope/sim-core/share';
import { afterAll, expect, test } from 'vitest';
import { toJson } from '../../apps/cli/src/search/report.ts';
import { freePort } from '../real/support/redis-server.ts';
import { expectKept, fromRoot, samplePath } from './support.ts';

const MAIN = fromRoot('apps/cli/dist/main.js');
const CLUSTER = samplePath('scenario-1-cluster.yaml');
const LEASE = fromRoot('scenarios/examples/short-lease.yaml');

const folder = mkdtempSync(join(tmpdir(), 'slotscope-'));
afterAll(() => rmSync(folder, { recursive: true }));

const slotscope = (...args) =>
  new Promise((resolve) =>
    execFile(process.execPath, [MAIN, ...args], { cwd: folder }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );

async function jsonOf(...args) {
  const { stdout, stderr } = await slotscope(...args, '--json');
  expect(stdout, stderr).not.toBe('');
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** What a server has printed once it matches `ready`, or else why it gave up. */
async function bannerOf(ready, ...args) {
  const child = spawn(process.execPath, [MAIN, ...args]);
  const closed = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (piece) => {
      output += piece;
      if (ready.test(output)) child.kill();
    });
  await closed;
  return output;
}

/** Each field with its type, as in `holds[].app:string`. The fields in `open` hold what a scenario chose. */
function fieldsOf(value, open, path = '') {
  if (open.includes(path)) return [path];
  if (Array.isArray(value)) return [`${path}:list`, ...value.flatMap((item) => fieldsOf(item, open, `${path}[]`))];
  if (typeof value !== 'object' || value === null) return [`${path}:${value === null ? 'null' : typeof value}`];
  return Object.entries(value).flatMap(([name, inner]) => fieldsOf(inner, open, path ? `${path}.${name}` : name));
}

test('run keeps its flags and its JSON', async () => {
  const [whole] = await jsonOf('run', CLUSTER, '--seed', '5');
  const twice = await jsonOf('run', LEASE, '--seeds', '2..3', '--variant', 'watchdog');
  expect([whole, ...twice]).toMatchObject([{ seed: 5 }, { seed: 2, violations: [] }, { seed: 3 }]);
  const examples = ['deposed-master', 'repeated-token', 'promoted-by-hand', 'deadlock'];
  const others = await Promise.all(examples.map((name) => jsonOf('run', fromRoot(`scenarios/examples/${name}.yaml`))));
  const violations = [whole, ...others.flat()].flatMap((result) => result.violations);
  expectKept('run-json', {
    result: fieldsOf(whole, ['replies[].reply', 'violations[]']),
    ...Object.fromEntries(violations.map((violation) => [violation.check, fieldsOf(violation, [])])),
  });
});

test('search keeps its flags and its JSON', async () => {
  const text = `
topology: { kind: standalone }
duration: 3s
apps: { a: {}, b: {} }
steps: [{ app: a, lock: k, hold: 1s, lease: 2s }, { at: 100ms, app: b, lock: k, hold: 1s, lease: 2s }]
search: { faults: [skew], targets: nodes }
variants: { promised: { expect: [{ id: alone, holds: mutual-exclusion }] } }`;
  writeFileSync(join(folder, 'lease.yaml'), text);
  const flags = ['--seeds', '1..200', '--variant', 'promised', '--jobs', '1', '--out', 'found.yaml'];
  const [found] = await jsonOf('search', 'lease.yaml', ...flags);
  expect(readFileSync(join(folder, 'found.yaml'), 'utf8')).toBe(found.find.scenario);
  writeFileSync(join(folder, 'safe.yaml'), text.replace('app: b, lock: k', 'app: b, lock: other'));
  const [none] = await jsonOf('search', 'safe.yaml', '--seed', '4');
  expect(none.tried.seeds).toBe(1);
  // Only a bug or a run of millions of events gives one.
  const firstError = { seed: 1, faults: [], error: new Error('a limit') };
  expectKept('search-json', {
    'with a find': fieldsOf(found, ['find.faults[]']),
    'with none': fieldsOf(none, ['tried.faults']),
    'with an error': fieldsOf(toJson({ firstError }, undefined, 0).error, []),
  });
});

test('link keeps its flags', async () => {
  const flags = ['--at', '4.5s', '--base', 'http://127.0.0.1/app/', '--seed', '9', '--variant', 'watchdog'];
  const { pathname, hash } = new URL((await slotscope('link', LEASE, ...flags)).stdout);
  expect(pathname).toBe('/app/');
  expect(decodeLink(hash)).toMatchObject({ atMs: 4500, text: expect.stringContaining('seed: 9') });
});

test.each([[['--topology', 'standalone']], [[LEASE, '--seed', '9', '--variant', 'watchdog']]])(
  'serve keeps its flags (%#)',
  async (flags) => {
    const port = await freePort();
    expect(await bannerOf(/ready/, 'serve', ...flags, '--port', `${port}`)).toMatch(new RegExp(`M +127.0.0.1:${port}`));
  },
);

test('ui keeps its flags', async () => {
  const flags = ['--port', '0', '--at', '4.5s', '--seed', '9', '--variant', 'watchdog'];
  const banner = await bannerOf(/#\/s\/.*\n/, 'ui', 'short-lease', ...flags);
  expect(banner).toContain('ready at http://127.0.0.1:');
  expect(decodeLink(/#.*/.exec(banner)[0])).toMatchObject({ atMs: 4500, text: expect.stringContaining('seed: 9') });
});

test('list keeps its JSON, and each scenario its name and variants', async () => {
  const rows = await jsonOf('list');
  expectKept('list-json', {
    'each line': rows.flatMap((row) => fieldsOf(row, [])),
    ...Object.fromEntries(rows.map(({ name, variants }) => [name, variants])),
  });
});

test.each([
  ['-h', /^Usage/],
  ['--help', /^Usage/],
  ['help', /^Usage/],
  ['-V', /^slotscope \d/],
  ['--version', /^slotscope \d/],
])('%s is kept', async (flag, output) => {
  expect(await slotscope(flag)).toMatchObject({ code: 0, stdout: expect.stringMatching(output) });
});

test.each(['run', 'search', 'link', 'serve', 'ui'])('%s refuses a newer scenario by name', async (command) => {
  writeFileSync(join(folder, 'newer.yaml'), 'version: 2\nregions: 3\n');
  const { code, stderr } = await slotscope(command, 'newer.yaml');
  expect(stderr).toContain('This is a version 2 scenario, and this Slotscope reads version 1.');
  expect(code).toBe(2);
});
