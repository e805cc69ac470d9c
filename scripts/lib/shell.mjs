import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Runs a command to its end, and says whether it succeeded.
 * @param {string[]} command
 * @param {{ cwd?: string, output?: 'stdout' | 'stderr' | 'none', env?: NodeJS.ProcessEnv }} [options]
 * @returns {boolean}
 */
export function run([program = '', ...args], { cwd = '.', output = 'stdout', env } = {}) {
  /** @type {Record<typeof output, import('node:child_process').StdioOptions>} */
  const stdio = { stdout: 'inherit', stderr: ['ignore', 2, 2], none: 'ignore' };
  // On Windows, npx and the tools in node_modules/.bin are batch files.
  const shell = process.platform === 'win32';
  const options = { cwd: join(ROOT, cwd), stdio: stdio[output], env: { ...process.env, ...env }, shell };
  return spawnSync(program, args, options).status === 0;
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
