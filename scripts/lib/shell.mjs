import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const TSDOWN = ['node', join(ROOT, 'scripts/lib/bundle.mjs')];

/**
 * Runs a command to its end, and says whether it succeeded.
 * @param {string[]} command
 * @param {{ cwd?: string, output?: 'stdout' | 'stderr' | 'none', env?: NodeJS.ProcessEnv }} [options]
 * @returns {boolean}
 */
export function run([program = '', ...args], { cwd = '.', output = 'stdout', env } = {}) {
  /** @type {Record<typeof output, import('node:child_process').StdioOptions>} */
  const stdio = { stdout: 'inherit', stderr: ['ignore', 2, 2], none: 'ignore' };
  return spawnSync(program, args, { ...surroundings(cwd, env), stdio: stdio[output] }).status === 0;
}

/**
 * Like `run`, for commands that overlap. `held` takes the output. A `low` command gives way to others for the cores.
 * @param {string[]} command
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv, held?: string[], low?: boolean }} options
 * @returns {Promise<boolean>}
 */
export async function runAsync([program = '', ...args], { cwd = '.', env, held, low }) {
  const child = spawn(program, args, { ...surroundings(cwd, env), stdio: held ? 'pipe' : 'inherit' });
  if (low && child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  for (const stream of [child.stdout, child.stderr]) stream?.setEncoding('utf8').on('data', (text) => held?.push(text));
  const [status] = await once(child, 'close');
  return status === 0;
}

/**
 * @param {string} cwd
 * @param {NodeJS.ProcessEnv} [env]
 */
function surroundings(cwd, env) {
  // On Windows, npx and the tools in node_modules/.bin are batch files.
  return { cwd: join(ROOT, cwd), env: { ...process.env, ...env }, shell: process.platform === 'win32' };
}

/**
 * A tool that a package of the workspace depends on.
 * @param {string} name
 * @param {string} [folder]
 * @returns {string}
 */
export function tool(name, folder = '.') {
  return join(ROOT, folder, 'node_modules/.bin', name);
}

/**
 * @param {string} message
 * @param {number} [code]
 * @returns {never}
 */
export function fail(message, code = 1) {
  console.error(message);
  process.exit(code);
}
