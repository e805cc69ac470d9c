import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { isTrace, readTrace, TRACE_LIMIT_BYTES, writeTrace } from '../../src/share/index.ts';
import { play } from '../scenario/play.ts';

const sample = readFileSync(new URL('../../../../e2e/compatibility/samples/trace-1-small.jsonl.gz', import.meta.url));
const lines = gunzipSync(sample).toString();

test('events and results survive a trace, large integers and raw bytes included', async () => {
  const text = String.raw`
config: { cluster-node-timeout: 1000 }
duration: 6s
apps: { app1: {}, app2: {} }
steps:
  - { at: 100ms, app: app1, command: "INCRBY n 9007199254740993" }
  - { at: 200ms, app: app1, command: 'SET $bigint "\xff\n锁"' }
  - { at: 300ms, app: app1, lock: stock, hold: 2s, lease: 1s, onLost: ignore }
  - { at: 400ms, app: app2, lock: stock, hold: 1s }
  - { at: 3s, crash: B }
`;
  const { events, all: _all, ...result } = await play(text);
  const read = await readTrace(await writeTrace({ text, result, events }));
  expect(read).toEqual({ text, result, events });
  expect(read.events.some(({ reply }) => reply === 9007199254740993n)).toBe(true);
  expect(read.result.violations).not.toEqual([]);
});

test.each([[sample], [lines], [`\ufeff${lines.replaceAll('\n', '\r\n')}`], [lines.trimEnd()]])(
  'a version 1 trace opens, packed or not (%#)',
  async (content) => {
    const file = new Blob([content]);
    const { text, result, events } = await readTrace(file);
    expect(await isTrace(file)).toBe(true);
    expect(text).toContain('title: A sample');
    expect(result.seed).toBe(7);
    expect(events.find(({ type }) => type === 'step.answered').reply).toBe(9007199254740993n);
  },
);

test.each([
  ['damaged', sample.subarray(0, -20)],
  ['truncated', lines.slice(0, lines.lastIndexOf('\n', lines.length - 2))],
  ['truncated', lines.slice(0, -10)],
  ['newer', lines.replace('"version":1', '"version":2')],
  ['damaged', lines.replace('"cause":null', '"cause":0')],
  ['damaged', lines.replace('"holds":[]', '"holds":3')],
  ['foreign', gzipSync('something\nelse\n')],
  ['foreign', gzipSync('something else')],
  ['not-text', Buffer.from(lines.replace('A sample', 'Un café'), 'latin1')],
])('a trace is refused as %s (%#)', async (cause, content) => {
  await expect(readTrace(new Blob([content]))).rejects.toMatchObject({ cause });
});

test('an oversized trace is refused before it is read', async () => {
  await expect(readTrace({ size: TRACE_LIMIT_BYTES + 1 })).rejects.toMatchObject({ cause: 'oversized' });
});
