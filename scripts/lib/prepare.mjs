// Installs and builds what is missing or out of date. All output goes to stderr, which keeps stdout for the command.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, ROOT, run, tool } from './shell.mjs';

const PNPM = 'pnpm@10.34.10';
const STAMPS = join(ROOT, 'node_modules/.cache/slotscope');

const CLIENT_INPUTS = ['pnpm-lock.yaml', 'packages/redisson-ts/src', 'packages/redisson-ts/tsdown.config.ts'];
const SIMULATOR_INPUTS = [...CLIENT_INPUTS, 'packages/sim-core/src'];

export function install() {
  const command = [
    'npx',
    '-y',
    PNPM,
    'install',
    '--frozen-lockfile',
    '--ignore-scripts',
    '--config.confirmModulesPurge=false',
  ];
  whenChanged('install', ['pnpm-lock.yaml'], '.', 'node_modules/.pnpm', command);
}

/** The simulator and the tests import the client as users do: built. */
export function buildClient() {
  install();
  whenChanged('client', CLIENT_INPUTS, 'packages/redisson-ts', 'dist', [tool('tsdown'), '--log-level', 'error']);
}

export function buildCli() {
  buildClient();
  const inputs = [...SIMULATOR_INPUTS, 'package.json', 'apps/cli/src', 'apps/cli/tsdown.config.ts'];
  whenChanged('cli', inputs, 'apps/cli', 'dist', [tool('tsdown'), '--log-level', 'error']);
  const config = 'tsdown.library.config.ts';
  const command = [tool('tsdown'), '--config', config, '--log-level', 'error'];
  whenChanged('library', [...inputs, `apps/cli/${config}`], 'apps/cli', 'dist/library', command);
}

export function buildFidelity() {
  buildClient();
  const own = ['main.ts', 'compare.ts', 'experiments', 'recordings', 'tsdown.config.ts'];
  const inputs = [...SIMULATOR_INPUTS, 'packages/sim-core/test/support', ...own.map((path) => `e2e/fidelity/${path}`)];
  whenChanged('fidelity', inputs, 'e2e/fidelity', 'dist', [tool('tsdown'), '--log-level', 'error']);
}

export function buildSoak() {
  buildClient();
  const own = readdirSync(join(ROOT, 'e2e/soak')).filter((name) => name !== 'dist');
  const inputs = [...SIMULATOR_INPUTS, ...own.map((name) => `e2e/soak/${name}`)];
  whenChanged('soak', inputs, 'e2e/soak', 'dist', [tool('tsdown'), '--log-level', 'error']);
}

/** @param {Record<string, string>} programs The paths of `MVN` and `JAVAC`. */
export function buildJavaPeer({ MVN = 'mvn', JAVAC = 'javac' }) {
  const folder = 'e2e/interop/peer';
  const sources = ['Peer.java', 'Toolbox.java'];
  whenChanged('jars', [`${folder}/pom.xml`], folder, 'dist/redisson.jar', [MVN, '--batch-mode', '--quiet']);
  const inputs = ['pom.xml', ...sources].map((file) => `${folder}/${file}`);
  whenChanged('peer', inputs, folder, 'dist/Peer.class', [
    JAVAC,
    '-proc:none',
    '-cp',
    'dist/*',
    '-d',
    'dist',
    ...sources,
  ]);
}

export function buildWeb() {
  buildClient();
  const own = ['src', 'plugins', 'public', 'index.html', 'vite.config.ts'].map((path) => `apps/web/${path}`);
  const inputs = [
    ...SIMULATOR_INPUTS,
    ...own,
    'scenarios/lessons',
    'scenarios/gallery',
    'scenarios/challenges',
    'scenarios/setups',
  ];
  whenChanged('web', inputs, 'apps/web', 'dist', [tool('vite'), 'build', '--logLevel', 'error']);
}

/**
 * @param {string} name
 * @param {string[]} inputs Files and folders, from the root.
 * @param {string} cwd
 * @param {string} output What the command makes, from `cwd`.
 * @param {string[]} command
 */
function whenChanged(name, inputs, cwd, output, command) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap((input) => filesIn(join(ROOT, input))))
    hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  const stamp = join(STAMPS, name);
  if (existsSync(join(ROOT, cwd, output)) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;

  console.error(name === 'install' ? 'Installing dependencies…' : `Building ${cwd}…`);
  if (!run(command, { cwd, output: 'stderr' })) fail(`This failed in ${join(ROOT, cwd)}: ${command.join(' ')}`);
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stamp, digest);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  return statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesIn(join(path, name))) : [path];
}
