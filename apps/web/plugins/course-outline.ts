import { basename } from 'node:path';
import type { Plugin } from 'vite';
import { fromEachLesson, moduleOf } from './lesson-words.ts';

const ID = 'virtual:course-outline/';

/** `virtual:course-outline/en` is each lesson's question and the names of its twists: one download for the course map. */
export const courseOutline: Plugin = {
  name: 'course-outline',
  resolveId: (id) => (id.startsWith(ID) ? `\0${id}` : null),
  load(id) {
    if (!id.startsWith(`\0${ID}`)) return null;
    return moduleOf(fromEachLesson(this, basename(id), ({ question, twists }) => ({ question, twists })));
  },
};
