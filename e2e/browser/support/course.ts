import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';

const LESSONS = new URL('../../../scenarios/lessons/', import.meta.url);

/** Every lesson as written, and every twist. */
export const RUNS = readdirSync(LESSONS).flatMap((folder) => {
  const { number, twists } = parse(readFileSync(new URL(`${folder}/lesson.yaml`, LESSONS), 'utf8'));
  const scenario = fileURLToPath(new URL(`${folder}/scenario.yaml`, LESSONS));
  return [undefined, ...twists.map(({ id }) => id)].map((twist) => ({
    route: `lesson/${number}${twist ? `/${twist}` : ''}`,
    scenario,
    twist,
  }));
});
