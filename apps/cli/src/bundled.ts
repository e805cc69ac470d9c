import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { closest, listWith, quote } from '@slotscope/sim-core/scenario';
import { Refusal } from './refusal.ts';

const SHELVES = ['examples', 'gallery', 'lessons', 'search', 'setups'];

/** The package keeps the checkout's layout, and this code runs from `apps/cli/dist`. */
export function inPackage(path: string): string {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url));
}

/** The path of each scenario that comes with Slotscope, by its name, such as `examples/short-lease`. */
export function bundledScenarios(): Map<string, string> {
  const entries = SHELVES.flatMap((shelf) => {
    const folder = inPackage(`scenarios/${shelf}`);
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() || entry.name.endsWith('.yaml'))
      .map((entry): [string, string] => [
        `${shelf}/${basename(entry.name, '.yaml')}`,
        join(folder, entry.name, entry.isDirectory() ? 'scenario.yaml' : ''),
      ]);
  });
  return new Map(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The file that a FILE argument means: the one at that path, or else a bundled one. Throws a `Refusal`. */
export function locate(given: string): string {
  const found = whatIsAt(given);
  if (found === 'file') return given;
  const bundled = bundledScenarios();
  const names = [...bundled.keys()];
  const matches = names.filter((name) => name === given || basename(name) === given);
  if (matches.length > 1)
    throw Refusal.of(`${quote(given)} could be ${listWith('or', matches.map(quote))}. Say which.`);
  const path = bundled.get(matches[0] ?? '');
  if (path !== undefined) return path;
  if (found === 'directory') return given;

  const likely = likelyName(given, names);
  const hint = likely ? ` Did you mean the bundled scenario ${quote(likely)}?` : '';
  if (/\.(ya?ml|json)$/i.test(given)) throw Refusal.of(`Cannot read ${given}: no such file or directory.${hint}`);
  throw Refusal.of(
    `Cannot read ${given}: no such file or directory.${hint || ' For the bundled scenarios, run: slotscope list'}`,
  );
}

function whatIsAt(path: string): 'file' | 'directory' | 'nothing' {
  try {
    return statSync(path).isDirectory() ? 'directory' : 'file';
  } catch (error) {
    // For any other cause, reading it gives the better message.
    return ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '') ? 'nothing' : 'file';
  }
}

function likelyName(given: string, names: string[]): string | undefined {
  const stem = basename(given.replace(/(\/scenario)?\.(ya?ml|json)$/i, ''));
  const short = closest(
    stem,
    names.map((name) => basename(name)),
  );
  const near = names.filter((name) => (short ? basename(name) === short : stem.length > 3 && name.includes(stem)));
  return closest(given, near) ?? near[0];
}
