import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin } from 'vite';
import { parse } from 'yaml';
import { fromEachLesson, moduleOf, readWatched } from './lesson-words.ts';

const INTERFACE = new URL('../src/i18n/', import.meta.url);
const MESSAGES_ID = 'virtual:messages/';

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
    const language = basename(id);
    const folder = new URL(`${language}/`, INTERFACE);
    const files = readdirSync(folder).filter((name) => name.endsWith('.yaml'));
    return moduleOf([
      ...files.map((name) => readWatched(this, new URL(name, folder))),
      { 'lesson-titles': fromEachLesson(this, language, ({ title }) => title) },
    ]);
  },
};
