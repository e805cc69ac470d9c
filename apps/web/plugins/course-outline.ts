import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { parse } from 'yaml';

const SCENARIOS = new URL('../../../scenarios/', import.meta.url);
const ID = 'virtual:course-outline/';

/** `virtual:course-outline/en` is each lesson's question and the names of its twists: one download for the course map. */
export const courseOutline: Plugin = {
  name: 'course-outline',
  resolveId: (id) => (id.startsWith(ID) ? `\0${id}` : null),
  load(id) {
    if (!id.startsWith(`\0${ID}`)) return null;
    const entries = ['lessons', 'gallery'].flatMap((shelf) =>
      readdirSync(new URL(shelf, SCENARIOS)).map((folder) => {
        const file = fileURLToPath(new URL(`${shelf}/${folder}/${id.split('/').at(-1)}.yaml`, SCENARIOS));
        this.addWatchFile(file);
        const { question, twists } = parse(readFileSync(file, 'utf8'));
        return [folder, { question, twists }];
      }),
    );
    return `export default ${JSON.stringify(Object.fromEntries(entries))};`;
  },
};
