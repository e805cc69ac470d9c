import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { parse } from 'yaml';

const SCENARIOS = new URL('../../../scenarios/', import.meta.url);
const INTERFACE = new URL('../src/i18n/', import.meta.url);
const MESSAGES_ID = 'virtual:messages/';

const moduleOf = (data: unknown): string => `export default ${JSON.stringify(data)};`;

/** YAML is parsed at build time, which keeps its parser off the main thread. */
export const yamlAsJson: Plugin = {
  name: 'yaml-as-json',
  transform: (source, id) => (id.endsWith('.yaml') ? { code: moduleOf(parse(source)), map: null } : null),
};

/** `virtual:messages/en` is one download: that language's interface files, and the title of each lesson. */
export const messagesByLanguage: Plugin = {
  name: 'messages-by-language',
  resolveId: (id) => (id.startsWith(MESSAGES_ID) ? `\0${id}` : null),
  load(id) {
    if (!id.startsWith(`\0${MESSAGES_ID}`)) return null;
    const language = id.split('/').at(-1);
    const read = (file: URL): Record<string, unknown> => {
      this.addWatchFile(fileURLToPath(file));
      return parse(readFileSync(file, 'utf8'));
    };
    const titles = ['lessons', 'gallery'].flatMap((shelf) =>
      readdirSync(new URL(shelf, SCENARIOS)).map((folder) => [
        folder,
        read(new URL(`${shelf}/${folder}/${language}.yaml`, SCENARIOS)).title,
      ]),
    );
    const folder = new URL(`${language}/`, INTERFACE);
    const files = readdirSync(folder).filter((name) => name.endsWith('.yaml'));
    return moduleOf([
      ...files.map((name) => read(new URL(name, folder))),
      { 'lesson-titles': Object.fromEntries(titles) },
    ]);
  },
};
