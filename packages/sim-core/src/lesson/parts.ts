import { isMap, isNode, isScalar } from 'yaml';
import { withLikelyCause } from '../scenario/file/look-alikes.ts';
import { type Problem, ScenarioError } from '../scenario/file/problem.ts';
import { Source } from '../scenario/file/source.ts';
import { quote } from '../scenario/text/phrases.ts';
import { type Phrase, say, term, unknownName } from '../scenario/text/say.ts';
import { twice } from './references.ts';
import { refuseNewerLesson } from './schema.ts';

const PART_NAMES = ['scenario', 'lesson', 'en', 'zh'] as const;

export interface LessonFile {
  name: string;
  text: string;
}

export type Parts = Record<'scenario' | 'lesson', LessonFile> & Partial<Record<'en' | 'zh', LessonFile>>;

export type Mistake = Problem & { file: string };

/** A lesson that cannot be played as written. */
export class LessonError extends Error {
  override readonly name = 'LessonError';

  constructor(readonly mistakes: Mistake[]) {
    super(mistakes.map(({ file, line, column, message }) => `${file}:${line}:${column}: ${message}`).join('\n'));
  }
}

/** Turns a `ScenarioError` from `read` into a `LessonError` that names the file. */
export function inFile<Result>({ name, text }: LessonFile, read: (text: string) => Result): Result {
  try {
    return read(text);
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error;
    throw new LessonError(error.problems.map((problem) => ({ ...problem, file: name })));
  }
}

function refuse(file: string, phrase: Phrase, line = 1): never {
  throw new LessonError([{ file, line, column: 1, message: phrase.english, phrase }]);
}

/** Several files are a part each, by their names. One file holds the parts under those names. */
export function partsOf(files: readonly LessonFile[]): Parts {
  const [first = { name: '', text: '' }] = files;
  // A newer lesson may have parts that this release does not know.
  const lesson = files.length > 1 && files.find(({ name }) => /^lesson/i.test(name));
  if (lesson) inFile(lesson, (text) => refuseNewerLesson(new Source(text)));
  const parts = new Map<string, LessonFile>();
  for (const [name, part] of files.length > 1 ? files.map(byName) : inFile(first, () => sectionsOf(first))) {
    if (parts.has(name)) refuse(part.name, twice(name));
    parts.set(name, part);
  }
  const missing = [['scenario'], ['lesson'], ['en', 'zh']].find((names) => !names.some((name) => parts.has(name)));
  return missing ? refuse(first.name, lacks(missing)) : (Object.fromEntries(parts) as Parts);
}

function lacks(names: readonly string[]): Phrase {
  return say(
    'lessonParts',
  )`There is no ${names.map(quote)}. A lesson needs scenario, lesson, and en or zh: as keys of one file, or as files of those names, chosen together.`;
}

/** A download may have become `en (1).yaml` or `en.yaml.txt`. */
function byName(file: LessonFile): [string, LessonFile] {
  const stem = /^[a-z]*/.exec(file.name.toLowerCase())?.[0];
  const name = PART_NAMES.find((known) => known === stem);
  const fileNames = PART_NAMES.map((known) => `${known}.yaml`);
  return name ? [name, file] : refuse(file.name, unknownName(say('lessonFile')`file`, file.name, fileNames));
}

/** Each section keeps its line and column, so that a mistake in it is found in the file. */
function sectionsOf({ name: fileName, text: saved }: LessonFile): [string, LessonFile][] {
  const source = new Source(saved);
  const { text } = source;
  refuseNewerLesson(source, 'lesson');
  const { contents } = source.document;
  if (!isMap(contents) || !PART_NAMES.some((name) => contents.has(name))) return [];
  return contents.items.map(({ key, value }) => {
    const name = isScalar(key) ? `${key.value}` : '';
    if (!PART_NAMES.some((known) => known === name))
      refuse(fileName, withLikelyCause(unknownName(term('key'), name, PART_NAMES)), source.locate([name], true).line);
    const { line, column } = source.locate([name]);
    const [start = 0, end = 0] = (isNode(value) && value.range) || [];
    return [name, { name: fileName, text: '\n'.repeat(line - 1) + ' '.repeat(column - 1) + text.slice(start, end) }];
  });
}
