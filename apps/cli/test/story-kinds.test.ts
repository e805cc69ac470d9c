import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { play, read } from '../../../packages/sim-core/test/scenario/play.ts';
import { Narrator } from '../src/story/narrator.ts';

test.each([
  ['fair-lock', 'app3 queues for lock:stock'],
  ['read-write-lock', 'waits for the write side of lock:prices'],
  ['fenced-lock', 'with token 2'],
  ['spin-lock', 'polls lock:stock'],
  ['multi-lock', 'has lock:stock and lock:order together'],
  ['redlock', 'polls lock:stock on N'],
  ['semaphore', 'waits for a permit of printers'],
  ['countdown-latch', 'passes the latch ready'],
  ['watch-retry', 'starts over (retry 1)'],
  ['rate-limiter', 'gets no permit from the limiter api'],
])('the story of %s says "%s" once', async (name, words) => {
  const text = readFileSync(new URL(`../../../scenarios/examples/${name}.yaml`, import.meta.url), 'utf8');
  const narrator = new Narrator(read(text));
  for (const event of (await play(text)).events) narrator.read(event);
  const lines = narrator.lines.map((line) =>
    line
      .map((part) => [part].flat().at(-1))
      .join('')
      .replace(/ +/g, ' '),
  );
  expect(lines.filter((line) => line.includes('undefined'))).toEqual([]);
  expect(lines.filter((line) => line.includes(words))).toHaveLength(1);
});
