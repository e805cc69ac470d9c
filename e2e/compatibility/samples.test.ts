import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { parseScenario } from '@slotscope/sim-core';
import { judge, parseChallenge } from '@slotscope/sim-core/challenge';
import { proveLesson, readLesson } from '@slotscope/sim-core/lesson';
import { decodeLessonLink, decodeLink, decodeWork, readTrace } from '@slotscope/sim-core/share';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { decodeAttempt } from '../../apps/web/src/challenges/attempt-storage.ts';
import { decodeProgress } from '../../apps/web/src/course/progress-format.ts';
import { Recorder } from '../../apps/web/src/simulation/recording.ts';
import { play, runOptions } from '../../packages/sim-core/test/scenario/play.ts';
import { FIGURES } from '../../scenarios/test/shelves.ts';
import { fromRoot, sample, samplePath } from './support.ts';

const CLUSTER = sample('scenario-1-cluster.yaml');
const SENTINEL = sample('scenario-1-sentinel.json');
const SMALL = JSON.parse(sample('work-1-small.json')).text;

test.each([
  ['scenario-1-cluster.yaml', undefined, { seed: 7, simulatedMs: 9000, steps: 34, passed: 15 }],
  ['scenario-1-cluster.yaml', 'watchdog', { seed: 7, simulatedMs: 9000, steps: 33, passed: 1 }],
  ['scenario-1-sentinel.json', undefined, { seed: 3, simulatedMs: 45_000, steps: 4, passed: 4 }],
  ['scenario-1-unversioned.yaml', undefined, { seed: 1, simulatedMs: 5000, steps: 3, passed: 2 }],
])('%s fires every step and meets every expectation (variant %s)', async (name, variant, whole) => {
  const { seed, simulatedMs, expectations, all } = await play(sample(name), { variant });
  expect(expectations.filter(({ passed }) => !passed)).toEqual([]);
  const steps = new Set(all('step.fired').map(({ step }) => step)).size;
  expect({ seed, simulatedMs, steps, passed: expectations.length }).toEqual(whole);
});

test.each([
  ['link-1.txt', { text: CLUSTER, atMs: 1100.25, selection: { violation: 0 }, view: 'diagram' }],
  ['embed-link-1.txt', { text: SENTINEL, atMs: 18_000, selection: { message: 221 }, view: 'stage' }],
  ['link-1-small.txt', { text: SMALL, atMs: 150, selection: { event: 3 }, view: 'log' }],
])('%s opens whole', (name, moment) => {
  expect(decodeLink(sample(name))).toEqual({ ...moment, hash: expect.stringMatching(/^[\da-f]{16}$/) });
});

test('lesson-1.yaml plays whole, and its link holds it', async () => {
  const files = [{ name: '会话 ttl.yaml', text: sample('lesson-1.yaml') }];
  expect(decodeLessonLink(sample('lesson-link-1.txt')).files).toEqual(files);
  const read = readLesson(files, FIGURES);
  const { en, zh } = parse(files[0].text);
  expect(read.words).toEqual({ en, zh });
  expect(read.lesson.twists).toMatchObject([{ id: 'keep', typedKey: 'session', refutes: true }]);
  expect((await proveLesson(read, {}, runOptions)).steps).toMatchObject([
    {
      id: 'written',
      atMs: expect.closeTo(2000, -2),
      inspect: { host: 'M' },
      figure: { name: 'expiry', options: { node: 'M' } },
      predict: { options: ['kept', 'gone'], answer: 'gone', claim: 'ttl-is-gone' },
      values: { opening: 'SET session ada EX 60' },
    },
    { id: 'overwritten', atMs: 7000, figure: { name: 'crc16' } },
    {
      id: 'over',
      atMs: 10_000,
      values: { ttl: '(integer) -1', gap: { ms: 6000 }, later: '2', total: '(integer) -1', lost: '0' },
    },
  ]);
  expect(await proveLesson(read, { twist: 'keep', key: 'mine' }, runOptions)).toMatchObject({
    startMs: 4000,
    steps: [{ id: 'still-counting', values: { ttl: '(integer) 54', opening: 'SET mine ada EX 60' } }],
  });
});

test('lesson-link-1-small.txt plays', async () => {
  const { files } = decodeLessonLink(sample('lesson-link-1-small.txt'));
  const { steps } = await proveLesson(readLesson(files, FIGURES), {}, runOptions);
  expect(steps).toMatchObject([{ id: 'written' }, { id: 'overwritten', values: { ttl: '(integer) -1' } }]);
});

test.each([
  ['trace-1.jsonl.gz', CLUSTER, 2751, ['crashed', 'cut', 'frozen', 'hold', 'migration']],
  ['trace-1-small.jsonl.gz', SMALL, 11, []],
])('%s opens whole, and the page can show its saved events', async (name, text, count, spanKinds) => {
  const file = readFileSync(samplePath(name));
  const [heading, ...events] = `${gunzipSync(file)}`
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line, (_, value) => (value?.$bigint ? BigInt(value.$bigint) : value)));
  const trace = await readTrace(new Blob([file]));
  expect(trace).toEqual({ text, result: { seed: 7, hash: heading.hash, ...heading.result }, events });
  expect(events).toHaveLength(count);

  const recorder = new Recorder();
  recorder.addSaved(trace.events);
  const { spans, flights } = recorder.finish(trace.result);
  expect(spans.map(({ kind }) => kind)).toEqual(expect.arrayContaining(spanKinds));
  expect(flights).toHaveLength(events.filter(({ type }) => type === 'message.sent').length);
});

test.each([
  ['work-1.json', decodeWork],
  ['work-1-small.json', decodeWork],
  ['progress-1.json', decodeProgress],
  ['progress-1-small.json', decodeProgress],
  ['attempt-1.json', decodeAttempt],
])('%s opens with every field', (name, decode) => {
  const { format: _, version, ...content } = JSON.parse(sample(name));
  expect(version).toBe(1);
  expect(decode(sample(name))).toEqual(content);
});

test('attempt-1.json still wins its challenge', async () => {
  const read = (name) => readFileSync(fromRoot(`scenarios/challenges/1-two-holders/${name}.yaml`), 'utf8');
  const { text } = decodeAttempt(sample('attempt-1.json'));
  const [start, attempt] = [read('scenario'), text].map((one) => parseScenario(one).base);
  expect(judge(parseChallenge(read('challenge')), start, attempt, await play(text))).toMatchObject({ won: true });
});
