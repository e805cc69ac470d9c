import { readFileSync } from 'node:fs';
import { afterAll, expect, test, vi } from 'vitest';
import { decodeProgress, encodeProgress, mergeProgress, readProgressFile } from '../src/course/progress-format.ts';

const KEY = 'slotscope.progress';
const sample = readFileSync(
  new URL('../../../e2e/compatibility/samples/progress-1-small.json', import.meta.url),
  'utf8',
);
const progress = {
  finished: { 'lesson/3': { atMs: 2000 }, 'lesson/99': { atMs: 1000 } },
  predictions: { 'lesson/3#stale': { option: 'forward', right: false, atMs: 1500 } },
  challenges: { 1: { moves: 3 } },
};
const newer = sample.replace('"version": 1', '"version": 2');

test.each([
  ['as stored', sample],
  ['as written now', encodeProgress(progress)],
  ['with a BOM and CRLF', `\ufeff${sample.replaceAll('\n', '\r\n')}`],
])('version 1 is read %s', async (_, content) => {
  expect(await readProgressFile(new Blob([content]))).toEqual(progress);
});

test.each([
  ['empty', ' '],
  ['not-text', Buffer.from(`\ufeff${sample}`, 'utf16le')],
  ['not-json', sample.slice(0, 60)],
  ['foreign', '[]'],
  ['newer', newer],
  ['damaged', sample.replace('"moves": 3', '"moves": -3')],
  ['oversized', sample.padEnd(1_000_001)],
])('a file is refused as %s', async (cause, content) => {
  expect(await readProgressFile(new Blob([content]))).toMatchObject({ cause });
});

test('a merge keeps the later answer and the shorter solution, from either side', () => {
  const later = { 'lesson/3#stale': { option: 'redirect', right: true, atMs: 1600 } };
  const other = { finished: {}, predictions: later, challenges: { 1: { moves: 5 } } };
  expect(mergeProgress(progress, other)).toEqual({ ...progress, predictions: later });
  expect(mergeProgress(other, progress)).toEqual({ ...progress, predictions: later });
});

afterAll(() => vi.unstubAllGlobals());

/** With no `items`, storage is denied. */
function openTab(items) {
  vi.resetModules();
  vi.stubGlobal('addEventListener', () => {});
  const localStorage = items && {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  };
  vi.stubGlobal('window', { localStorage });
  return import('../src/course/progress.ts');
}

test('two tabs add to one record', async () => {
  const items = new Map();
  const [first, second] = [await openTab(items), await openTab(items)];
  first.markSolved(1, 2);
  second.markSolved(2, 4);
  expect(decodeProgress(items.get(KEY)).challenges).toEqual({ 1: { moves: 2 }, 2: { moves: 4 } });
});

test('without storage, progress lasts as long as the page', async () => {
  const tab = await openTab();
  tab.markSolved(1, 2);
  expect(tab.useProgress.getState()).toMatchObject({ challenges: { 1: { moves: 2 } }, trouble: 'refused' });
});

test('a reset leaves a newer record alone', async () => {
  const items = new Map([[KEY, newer]]);
  (await openTab(items)).resetProgress();
  expect(items.get(KEY)).toBe(newer);
});

test.each([
  ['newer', newer, KEY],
  ['damaged', '{"form', `${KEY}.damaged`],
])('a %s record is not lost', async (_, record, keptAt) => {
  const items = new Map([[KEY, record]]);
  (await openTab(items)).markSolved(1, 2);
  expect(items.get(keptAt)).toBe(record);
});
