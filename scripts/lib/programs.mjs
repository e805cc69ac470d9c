// The programs that the tests need and npm cannot supply.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { ROOT, run, tool } from './shell.mjs';

/**
 * @typedef {object} Program
 * @property {string} name
 * @property {string} variable Names its path, for the user to override and for the tests to read.
 * @property {() => string | undefined} find
 * @property {(() => boolean)[]} installers Tried in turn.
 * @property {string} advice
 */

/** @type {Program} */
export const REDIS = {
  name: 'redis-server',
  variable: 'REDIS_SERVER',
  find: () => onPath('redis-server'),
  installers: [() => aptInstall('redis-server'), () => Boolean(onPath('brew')) && run(['brew', 'install', 'redis'])],
  advice:
    'Install Redis 7 (`sudo apt-get install redis-server`, `brew install redis`), or set REDIS_SERVER to its path.',
};

/** @type {Program} */
export const CHROMIUM = {
  name: 'Chromium',
  variable: 'CHROMIUM',
  find: () => onPath('chromium') ?? onPath('google-chrome') ?? playwrightChromium(),
  installers: [() => aptInstall('chromium'), () => run([tool('playwright', 'e2e'), 'install', 'chromium'])],
  advice: 'Run `npx playwright install --with-deps chromium` in e2e/, or set CHROMIUM to the path of Chrome.',
};

/**
 * The program's path, after installing it if that is needed and possible.
 * @param {Program} program
 * @returns {string | undefined}
 */
export function provide({ name, variable, find, installers }) {
  const found = process.env[variable] || find();
  if (found) return found;
  console.log(`Installing ${name}…`);
  return installers.some((installer) => installer() && find()) ? find() : undefined;
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
function onPath(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

/** @returns {string | undefined} */
function playwrightChromium() {
  const path = createRequire(join(ROOT, 'e2e/'))('@playwright/test').chromium.executablePath();
  return existsSync(path) ? path : undefined;
}

/**
 * Never asks for a password.
 * @param {string} name
 * @returns {boolean}
 */
function aptInstall(name) {
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '-n'];
  const apt = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', '-y'];
  if (!onPath('apt-get') || !run([...apt, '--version'], { output: 'none' })) return false;
  // One unreachable source fails an update that has fetched all that is needed.
  run([...apt, 'update']);
  return run([...apt, 'install', '--no-install-recommends', name]);
}
