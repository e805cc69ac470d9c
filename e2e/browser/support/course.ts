import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';

const SCENARIOS = new URL('../../../scenarios/', import.meta.url);

/** Every lesson and gallery entry as written, and every twist. */
export const RUNS = ['lessons', 'gallery'].flatMap((shelf) =>
  readdirSync(new URL(shelf, SCENARIOS)).flatMap((folder) => {
    const file = (name) => fileURLToPath(new URL(`${shelf}/${folder}/${name}.yaml`, SCENARIOS));
    const { number, twists } = parse(readFileSync(file('lesson'), 'utf8'));
    const path = shelf === 'lessons' ? `lesson/${number}` : `gallery/${folder}`;
    return [undefined, ...twists.map(({ id }) => id)].map((twist) => ({
      route: twist ? `${path}/${twist}` : path,
      scenario: file('scenario'),
      twist,
    }));
  }),
);
