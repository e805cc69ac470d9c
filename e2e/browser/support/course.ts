import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { fromRoot } from './files.ts';

/** Every lesson and gallery entry as written, and every twist. */
export const RUNS = ['lessons', 'gallery'].flatMap((shelf) =>
  readdirSync(fromRoot(`scenarios/${shelf}`)).flatMap((folder) => {
    const file = (name) => fromRoot(`scenarios/${shelf}/${folder}/${name}.yaml`);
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
