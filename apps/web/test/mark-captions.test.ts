import { expect, test } from 'vitest';
import { captionMarks } from '../src/timeline/mark-captions.ts';

const captions = (marks: [number, string][]) =>
  captionMarks(
    marks.map(([atMs, text], id) => ({ id, atMs, text, tone: 'plain' })),
    (ms) => ms,
    [],
    [0, 1000],
  ).map(({ before, after }) => (before ? `${before.text} <` : after));

test('marks that stand together share a caption', () => {
  expect(
    captions([
      [300, 'SDOWN'],
      [310, 'ODOWN'],
    ]),
  ).toEqual([undefined, 'SDOWN, ODOWN']);
});

test('words with no room after their mark go before it, and never to a later moment', () => {
  expect(
    captions([
      [300, 'count 2'],
      [340, 'count 1'],
      [380, 'count 0'],
    ]),
  ).toEqual(['count 2 <', undefined, 'count 0']);
});
