import { buildCli, buildWeb } from './lib/prepare.mjs';
import { HEADLESS_CHROMIUM, provideAll, REDIS } from './lib/programs.mjs';
import { runAsync, tool } from './lib/shell.mjs';

/**
 * @typedef {object} Stage
 * @property {string} name
 * @property {string[][]} commands
 * @property {string} [cwd]
 * @property {import('./lib/programs.mjs').Program[]} [needs]
 * @property {boolean} [waits] It mostly waits for real servers, so it runs beside the stages that keep the cores busy.
 */

const TYPED_SOURCE = ['packages/redisson-ts', 'packages/sim-core', 'apps/cli', 'apps/web', 'scripts'];
const LAYERED_SOURCE = ['apps/cli/src', 'apps/web/src', 'packages/redisson-ts/src', 'packages/sim-core/src'];

/** @param {string} project */
const vitest = (project) => [[tool('vitest'), 'run', '--project', project]];

/** @type {Stage[]} */
const STAGES = [
  { name: 'lint', commands: [[tool('biome'), 'check', '--error-on-warnings', '.']] },
  { name: 'types', commands: TYPED_SOURCE.map((folder) => [tool('tsc'), '-p', folder]) },
  { name: 'imports', commands: [[tool('depcruise'), ...LAYERED_SOURCE]] },
  { name: 'unit', commands: vitest('unit') },
  { name: 'browser', commands: [[tool('playwright', 'e2e'), 'test']], cwd: 'e2e', needs: [HEADLESS_CHROMIUM] },
  { name: 'contract', commands: vitest('contract'), needs: REDIS, waits: true },
  { name: 'real', commands: vitest('real'), needs: REDIS, waits: true },
];

const asked = process.argv.slice(2);
const names = STAGES.map(({ name }) => name);
if (!asked.every((name) => names.includes(name))) {
  console.error(`Usage: npm test [-- STAGE...], where a stage is one of: ${names.join(', ')}`);
  process.exit(2);
}

/** @param {number} startMs */
const secondsSince = (startMs) => `${Math.round((performance.now() - startMs) / 1000)} s`;

/**
 * Runs stages in turn, and gives a line for each with its result.
 * @param {(Stage & { env: Record<string, string> | string })[]} stages
 * @param {string[]} [held] Takes the output, which is otherwise shown as it comes.
 * @returns {Promise<string[]>}
 */
async function runStages(stages, held) {
  const results = [];
  for (const { name, commands, cwd, waits, env } of stages) {
    if (typeof env === 'string') {
      const required = process.env.CI === 'true';
      if (required) process.exitCode = 1;
      results.push(`${name}: ${required ? 'FAILED' : 'LEFT OUT'}, as ${env}`);
      continue;
    }
    const heading = `\n── ${name} ──\n`;
    if (held) held.push(heading);
    else process.stdout.write(heading);
    const startMs = performance.now();
    let passed = true;
    for (const command of commands) passed = (await runAsync(command, { cwd, env, held, low: !waits })) && passed;
    if (!passed) process.exitCode = 1;
    results.push(`${name}: ${passed ? 'ok' : 'FAILED'} in ${secondsSince(startMs)}`);
  }
  return results;
}

buildCli();
buildWeb();
const chosen = STAGES.filter(({ name }) => asked.length === 0 || asked.includes(name)).map((stage) => ({
  ...stage,
  env: provideAll(stage.needs ?? []),
}));
const prepared = `install and build: ${secondsSince(0)}`;

const [busy, waiting] = [chosen.filter(({ waits }) => !waits), chosen.filter(({ waits }) => waits)];
/** @type {string[]} */
const held = [];
const results = await Promise.all([runStages(busy), runStages(waiting, busy.length > 0 ? held : undefined)]);
console.log([held.join(''), prepared, ...results.flat(), `in all: ${secondsSince(0)}`].join('\n'));
