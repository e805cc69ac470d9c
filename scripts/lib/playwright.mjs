import { provideAll } from './programs.mjs';
import { fail, run, tool } from './shell.mjs';

/**
 * Runs the Playwright tests in a folder of `e2e`, with the script's own arguments.
 * @param {string} folder
 * @param {import('./programs.mjs').Program} browser
 */
export function runPlaywright(folder, browser) {
  const env = provideAll([browser]);
  if (typeof env === 'string') fail(env);
  const command = [tool('playwright', 'e2e'), 'test', '--config', folder, ...process.argv.slice(2)];
  if (!run(command, { cwd: 'e2e', env })) process.exitCode = 1;
}
