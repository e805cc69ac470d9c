import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Rolldown } from 'vite';
import { parse } from 'yaml';

const SCENARIOS = new URL('../../../scenarios/', import.meta.url);

export const moduleOf = (data: unknown): string => `export default ${JSON.stringify(data)};`;

export function readWatched(build: Rolldown.PluginContext, file: URL): Record<string, unknown> {
  build.addWatchFile(fileURLToPath(file));
  return parse(readFileSync(file, 'utf8'));
}

/** By the folder of each lesson and gallery entry: what `pick` takes from its words in one language. */
export function fromEachLesson(
  build: Rolldown.PluginContext,
  language: string,
  pick: (words: Record<string, unknown>) => unknown,
): Record<string, unknown> {
  return Object.fromEntries(
    ['lessons', 'gallery'].flatMap((shelf) =>
      readdirSync(new URL(`${shelf}/`, SCENARIOS), { withFileTypes: true })
        .filter((entry) => entry.isDirectory())
        .map(({ name }) => [name, pick(readWatched(build, new URL(`${shelf}/${name}/${language}.yaml`, SCENARIOS)))]),
    ),
  );
}
