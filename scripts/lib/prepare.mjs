// Installs and builds what is missing or out of date. All output goes to stderr, which keeps stdout for the command.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, ROOT, run, TSDOWN, tool } from './shell.mjs';

const PNPM = 'pnpm@10.34.10';
const STAMPS = join(ROOT, 'node_modules/.cache/slotscope');

const LICENCES = 'scripts/lib/licences.mjs';
const CLIENT_INPUTS = ['pnpm-lock.yaml', 'packages/redisson-ts/src', 'packages/redisson-ts/tsdown.config.ts'];
const SIMULATOR_INPUTS = [...CLIENT_INPUTS, 'packages/sim-core/src'];
const COMMAND_INPUTS = [...SIMULATOR_INPUTS, LICENCES, 'package.json', 'apps/cli/src', 'apps/cli/tsdown.config.ts'];

export function install() {
  // npm passes its own options down, as those of `npm pack --dry-run` or `npm install --global --omit=dev`.
  const npx = ['npx', '--yes', '--no-dry-run', '--no-global', '--no-json', PNPM];
  // With scripts, pnpm would run `prepare`, which leads here.
  const options = ['--frozen-lockfile', '--ignore-scripts', '--prod=false', '--config.global=false'];
  const quietly = ['--loglevel=error', '--config.confirmModulesPurge=false'];
  const command = [...npx, 'install', ...options, ...quietly];
  whenChanged('dependencies', ['pnpm-lock.yaml'], '.', 'node_modules/.pnpm', command);
}

/** The simulator and the tests import the client as users do: built. */
export function buildClient() {
  install();
  whenChanged('redisson-ts', CLIENT_INPUTS, 'packages/redisson-ts', 'dist', TSDOWN);
}

export function buildCommand() {
  buildClient();
  whenChanged('the command', COMMAND_INPUTS, 'apps/cli', 'dist/main.js', TSDOWN);
}

/** The command and the library. */
export function buildCli() {
  buildCommand();
  const config = 'tsdown.library.config.ts';
  whenChanged('the library', [...COMMAND_INPUTS, `apps/cli/${config}`], 'apps/cli', 'dist/library', [
    ...TSDOWN,
    config,
  ]);
}

export function buildFidelity() {
  buildClient();
  const own = ['main.ts', 'compare.ts', 'experiments', 'recordings', 'tsdown.config.ts'];
  const inputs = [...SIMULATOR_INPUTS, 'packages/sim-core/test/support', ...own.map((path) => `e2e/fidelity/${path}`)];
  whenChanged('the fidelity report', inputs, 'e2e/fidelity', 'dist', TSDOWN);
}

export function buildSoak() {
  buildClient();
  const own = readdirSync(join(ROOT, 'e2e/soak')).filter((name) => name !== 'dist');
  const inputs = [...SIMULATOR_INPUTS, ...own.map((name) => `e2e/soak/${name}`)];
  whenChanged('the soak', inputs, 'e2e/soak', 'dist', TSDOWN);
}

/** @param {Record<string, string>} programs The paths of `MVN` and `JAVAC`. */
export function buildJavaPeer({ MVN = 'mvn', JAVAC = 'javac' }) {
  const folder = 'e2e/interop/peer';
  const sources = ['Peer.java', 'Toolbox.java'];
  whenChanged('the Java libraries', [`${folder}/pom.xml`], folder, 'dist/redisson.jar', [
    MVN,
    '--batch-mode',
    '--quiet',
  ]);
  const inputs = ['pom.xml', ...sources].map((file) => `${folder}/${file}`);
  whenChanged('the Java peer', inputs, folder, 'dist/Peer.class', [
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
    LICENCES,
    'scenarios/scenario.schema.json',
    'scenarios/lessons',
    'scenarios/gallery',
    'scenarios/challenges',
    'scenarios/setups',
  ];
  whenChanged('the app', inputs, 'apps/web', 'dist', [tool('vite'), 'build', '--logLevel', 'error']);
}

/**
 * @param {string} name What is made, as the user is told it.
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

  console.error(`${name === 'dependencies' ? 'Installing' : 'Building'} ${name}…`);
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
