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

/** One package brings all three. @type {Program[]} */
export const REDIS = ['redis-server', 'redis-cli', 'redis-benchmark'].map((name) => {
  const variable = name.toUpperCase().replace('-', '_');
  return {
    name,
    variable,
    find: () => onPath(name),
    installers: [() => aptInstall('redis-server'), () => brewInstall('redis')],
    advice: `Install Redis 7 (\`sudo apt-get install redis-server\`, \`brew install redis\`), or set ${variable} to its path.`,
  };
});

/** @type {Program[]} */
export const JAVA = [
  { name: 'javac', apt: 'default-jdk-headless', brew: 'openjdk' },
  { name: 'java', apt: 'default-jdk-headless', brew: 'openjdk' },
  { name: 'mvn', apt: 'maven', brew: 'maven' },
].map(({ name, apt, brew }) => ({
  name,
  variable: name.toUpperCase(),
  find: () => onPath(name),
  installers: [() => aptInstall(apt), () => brewInstall(brew)],
  advice: `Run \`sudo apt-get install ${apt}\` or \`brew install ${brew}\`, or set ${name.toUpperCase()} to its path.`,
}));

/** @type {Program} */
export const CHROMIUM = {
  name: 'Chromium',
  variable: 'CHROMIUM',
  find: () => onPath('chromium') ?? onPath('google-chrome') ?? playwrightChromium(),
  installers: [() => aptInstall('chromium'), () => run([tool('playwright', 'e2e'), 'install', 'chromium'])],
  advice: 'Run `npx playwright install --with-deps chromium` in e2e/, or set CHROMIUM to the path of Chrome.',
};

/**
 * For the tests, which each open a window. The shell draws no tabs or toolbar for it, which halves a short test's cost.
 * @type {Program}
 */
export const HEADLESS_CHROMIUM = {
  ...CHROMIUM,
  find: () => onPath('chromium-headless-shell') ?? CHROMIUM.find(),
  installers: [() => aptInstall('chromium-headless-shell'), ...CHROMIUM.installers],
};

/**
 * The variables that name the programs' paths, or else why one of them is missing.
 * @param {Program[]} programs
 * @returns {Record<string, string> | string}
 */
export function provideAll(programs) {
  /** @type {Record<string, string>} */
  const paths = {};
  for (const program of programs) {
    const path = provide(program);
    if (!path) return `${program.name} could not be installed. ${program.advice}`;
    paths[program.variable] = path;
  }
  return paths;
}

/**
 * The program's path, after installing it if that is needed and possible.
 * @param {Program} program
 * @returns {string | undefined}
 */
function provide({ name, variable, find, installers }) {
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
 * @param {string} name
 * @returns {boolean}
 */
function brewInstall(name) {
  return Boolean(onPath('brew')) && run(['brew', 'install', name]);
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
