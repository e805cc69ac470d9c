import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
// By path, since Vite bundles its configuration's own imports but leaves packages to Node, which reads no TypeScript.
import { parseLesson } from '../../../packages/sim-core/src/lesson/schema.ts';
import { parseScenario } from '../../../packages/sim-core/src/scenario/file/document.ts';
import { moduleOf } from './lesson-words.ts';

function entryOf(text: string): object {
  const { number, part, twists } = parseLesson(text);
  return { number, part, twists: twists.map(({ id, typedKey, refutes }) => ({ id, typedKey, refutes })) };
}

/**
 * `scenario.yaml?checked` is that file as the simulator reads it, so a first visit needs no parser and no schema.
 * `lesson.yaml?entry` is only what the catalogue lists.
 */
export const checkedFiles: Plugin = {
  name: 'checked-files',
  enforce: 'pre',
  load(id) {
    const [path = '', query] = id.split('?');
    if (query !== 'checked' && query !== 'entry') return null;
    this.addWatchFile(path);
    const parse = query === 'entry' ? entryOf : path.endsWith('/lesson.yaml') ? parseLesson : parseScenario;
    return moduleOf(parse(readFileSync(path, 'utf8')));
  },
};
