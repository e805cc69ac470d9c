import { parseScenario } from '@slotscope/sim-core';
import { readLesson } from '@slotscope/sim-core/lesson';
import { decodeLessonLink, decodeLink, decodeWork, readTrace } from '@slotscope/sim-core/share';
import { expect, test } from 'vitest';
import { decodeAttempt } from '../../apps/web/src/challenges/attempt-storage.ts';
import { decodeProgress } from '../../apps/web/src/course/progress-format.ts';
import { fromRoot, sample } from './support.ts';

// Nothing else in these fits version 1, which must not hide the version.
const versions = { written: 12, readable: 1 };

test.each([
  ['link', () => decodeLink('#/s/12/~')],
  ['embed', () => decodeLink('#/embed/12/~')],
  ["lesson's link", () => decodeLessonLink('#/l/12/~')],
  ['trace', () => readTrace(new Blob(['{"format":"slotscope-trace","version":12}\nnot JSON\n']))],
  ['record of work', () => decodeWork('{"version":12}')],
])('a newer %s is refused with both versions', async (_, read) => {
  await expect(async () => read()).rejects.toMatchObject({ cause: 'newer', versions });
});

test('so are newer progress and a newer attempt', () => {
  expect(decodeProgress('{"format":"slotscope-progress","version":12}')).toEqual({ cause: 'newer', versions });
  expect(decodeAttempt('{"version":12}')).toEqual(versions);
});

const lessonOf = (files) => () =>
  readLesson(
    Object.entries(files).map(([name, text]) => ({ name, text })),
    [],
  );

test.each([
  ['scenario', () => parseScenario('regions: 2\nversion: 12')],
  ['scenario', () => parseScenario('{ "steps": 3, "version": 12 }')],
  ['scenario', lessonOf({ 'a.yaml': sample('lesson-1.yaml').replace('version: 1', 'version: 12') })],
  ['lesson', lessonOf({ 'a.yaml': 'quiz: {}\nlesson: { version: 12 }' })],
  ['lesson', lessonOf({ 'ja.yaml': 'title: a', 'lesson.yaml': 'version: 12' })],
])('a newer %s is refused by name (%#)', (format, read) => {
  expect(read).toThrow(`This is a version 12 ${format}, and this Slotscope reads version 1.`);
});

test.each(['simulate', 'search'])('the library refuses a newer scenario in %s', async (name) => {
  const library = await import(fromRoot('apps/cli/dist/library/index.js'));
  await expect(library[name]({ version: 12, regions: 2 }, { app() {} })).rejects.toThrow('version 12 scenario');
});
