import { buildCli, buildClient, buildWeb } from './lib/prepare.mjs';
import { CHROMIUM, provideAll, REDIS } from './lib/programs.mjs';
import { fail, run, TSDOWN } from './lib/shell.mjs';

/**
 * @typedef {object} Measure
 * @property {string} name
 * @property {number} figure
 * @property {string} unit
 * @property {{ atMost: number } | { atLeast: number }} [target]
 * @property {string} [baseline] What the figure should be read beside.
 */

/** Each prepares what it needs. @type {Record<string, () => Promise<Measure[]>>} */
const SUITES = {
  async simulator() {
    buildCli();
    if (!run(TSDOWN, { cwd: 'e2e/bench/simulator', output: 'stderr' })) fail('The simulator suite could not be built.');
    const { measureSimulator } = await import(new URL('../e2e/bench/simulator/dist/measure.js', import.meta.url).href);
    return measureSimulator();
  },
  async scale() {
    buildCli();
    const { measureScale } = await import(new URL('../e2e/bench/scale.mjs', import.meta.url).href);
    return measureScale();
  },
  async page() {
    buildWeb();
    const { measurePage } = await import(new URL('../e2e/bench/page.mjs', import.meta.url).href);
    return measurePage(pathsOf([CHROMIUM]).CHROMIUM);
  },
  async server() {
    buildCli();
    const { measureServer } = await import(new URL('../e2e/bench/server.mjs', import.meta.url).href);
    return measureServer(pathsOf(REDIS));
  },
  async client() {
    buildClient();
    const { measureClient } = await import(new URL('../e2e/bench/client.mjs', import.meta.url).href);
    return measureClient(pathsOf(REDIS).REDIS_SERVER);
  },
};

const chosen = process.argv.slice(2);
const names = Object.keys(SUITES);
if (!chosen.every((name) => names.includes(name))) {
  fail(`Usage: npm run bench [-- SUITE...], where a suite is one of: ${names.join(', ')}`, 2);
}

for (const [name, measure] of Object.entries(SUITES)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  console.log(`\n── ${name} ──`);
  const measures = await measure();
  printTable([['measure', 'target', 'figure', 'baseline', ''], ...measures.map(rowOf)]);
  if (!measures.every(isMet)) process.exitCode = 1;
}

/**
 * @param {import('./lib/programs.mjs').Program[]} programs
 * @returns {Record<string, string>}
 */
function pathsOf(programs) {
  const paths = provideAll(programs);
  return typeof paths === 'string' ? fail(paths) : paths;
}

/**
 * @param {Measure} measure
 * @returns {boolean}
 */
function isMet({ figure, target }) {
  return !target || ('atMost' in target ? figure <= target.atMost : figure >= target.atLeast);
}

/**
 * @param {Measure} measure
 * @returns {string[]}
 */
function rowOf(measure) {
  const { name, figure, unit, target, baseline = '' } = measure;
  const bound = target && ('atMost' in target ? `≤ ${target.atMost}` : `≥ ${target.atLeast}`);
  const verdict = isMet(measure) ? 'ok' : 'MISSED';
  return [
    name,
    bound ? `${bound} ${unit}` : '',
    `${Number(figure.toFixed(1))} ${unit}`,
    baseline,
    bound ? verdict : '',
  ];
}

/** @param {string[][]} rows */
function printTable(rows) {
  /** @type {(column: number) => number} */
  const widthOf = (column) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  for (const row of rows)
    console.log(
      row
        .map((cell, column) => cell.padEnd(widthOf(column)))
        .join('  ')
        .trimEnd(),
    );
}
