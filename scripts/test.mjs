import { buildCli, buildWeb } from './lib/prepare.mjs';
import { CHROMIUM, provideAll, REDIS } from './lib/programs.mjs';
import { run, tool } from './lib/shell.mjs';

const TYPED_SOURCE = ['packages/redisson-ts', 'packages/sim-core', 'apps/cli', 'apps/web', 'scripts'];

/** @type {{ name: string, commands: string[][], cwd?: string, needs?: import('./lib/programs.mjs').Program[] }[]} */
const STAGES = [
  { name: 'lint', commands: [[tool('biome'), 'check', '--error-on-warnings', '.']] },
  { name: 'types', commands: TYPED_SOURCE.map((folder) => [tool('tsc'), '-p', folder]) },
  {
    name: 'imports',
    commands: [
      [tool('depcruise'), 'apps/cli/src', 'apps/web/src', 'packages/redisson-ts/src', 'packages/sim-core/src'],
    ],
  },
  { name: 'unit', commands: [[tool('vitest'), 'run', '--project', 'unit']] },
  { name: 'real', commands: [[tool('vitest'), 'run', '--project', 'real']], needs: REDIS },
  { name: 'contract', commands: [[tool('vitest'), 'run', '--project', 'contract']], needs: REDIS },
  { name: 'browser', commands: [[tool('playwright', 'e2e'), 'test']], cwd: 'e2e', needs: [CHROMIUM] },
];

const chosen = process.argv.slice(2);
const names = STAGES.map(({ name }) => name);
if (!chosen.every((name) => names.includes(name))) {
  console.error(`Usage: npm test [-- STAGE...], where a stage is one of: ${names.join(', ')}`);
  process.exit(2);
}

buildCli();
buildWeb();

const summary = [];
for (const { name, commands, cwd, needs = [] } of STAGES) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  console.log(`\n── ${name} ──`);
  const env = provideAll(needs);
  if (typeof env === 'string') {
    const required = process.env.CI === 'true';
    if (required) process.exitCode = 1;
    summary.push(`${name}: ${required ? 'FAILED' : 'LEFT OUT'}, as ${env}`);
    continue;
  }
  const passed = commands.map((command) => run(command, { cwd, env })).every(Boolean);
  if (!passed) process.exitCode = 1;
  summary.push(`${name}: ${passed ? 'ok' : 'FAILED'}`);
}
console.log(`\n${summary.join('\n')}`);
