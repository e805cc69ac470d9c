import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';

const SCENARIOS = new URL('../../../scenarios/', import.meta.url);

/** Every lesson and gallery entry as written, and every twist. */
export const RUNS = ['lessons', 'gallery'].flatMap((shelf) =>
  readdirSync(new URL(shelf, SCENARIOS)).flatMap((folder) => {
    const file = (name) => fileURLToPath(new URL(`${shelf}/${folder}/${name}.yaml`, SCENARIOS));
    const { number, steps, twists = [] } = parse(readFileSync(file('lesson'), 'utf8'));
    const path = shelf === 'lessons' ? `lesson/${number}` : `gallery/${folder}`;
    return [{ id: undefined, steps }, ...twists].map(({ id: twist, steps }) => ({
      route: twist ? `${path}/${twist}` : path,
      scenario: file('scenario'),
      twist,
      /** Each step's close-up, if it has one. */
      figures: steps.map(({ figure }) => (figure === 'crc16' ? undefined : (figure?.name ?? figure))),
    }));
  }),
);
