import { readFlights } from '@slotscope/sim-core/view';
import { TraceIndex } from '@slotscope/sim-core/why';
import i18next from 'i18next';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { EVENT_FIELDS } from '../../../packages/sim-core/src/scenario/event-fields.ts';
import { bundled, play } from '../../../packages/sim-core/test/scenario/play.ts';
import { kindOf, levelOf } from '../src/log/levels.ts';
import { formatLine, wordingOf } from '../src/log/line.ts';
import { describeEvent } from '../src/wording/event.ts';
import { speak } from './speak.ts';

const runs = await Promise.all(
  ['cluster-failover', 'sentinel-failover', 'lock-lost'].map((folder) => play(bundled(`gallery/${folder}/scenario`))),
);

runs.push(
  await play(`duration: 12s
config: { appendonly: yes, cluster-node-timeout: 1000 }
apps: { app1: {}, app2: {} }
steps:
  - { at: 100ms, app: app1, lock: a, hold: 1s, unlock: false }
  - { at: 200ms, app: app2, lock: a, wait: 1s }
  - { at: 300ms, migrate: { slots: 15495, to: A } }
  - { at: 1s, join: D, replicaOf: A }
  - { at: 2s, skew: A, by: 1s }
  - { at: 2s, slow: [A, B], latency: 50ms, for: 1s }
  - { at: 3s, node: B1, command: CLUSTER FAILOVER }
  - { at: 4s, freeze: app1, for: 1s }
  - { at: 5s, restart: A, disk: power-cut }
  - { at: 6s, freeze: C, for: 3s }
  - { at: 7s, app: app2, command: GET foo }`),
);

const KINDS =
  'fair-lock read-write-lock spin-lock multi-lock redlock semaphore countdown-latch rate-limiter fenced-lock deadlock watch-retry';
const kindRuns = await Promise.all(KINDS.split(' ').map((name) => play(bundled(`examples/${name}`))));
kindRuns.push(await play(bundled('lessons/28-paused-holder/scenario'), { variant: 'fencing' }));

function logOf({ events }) {
  const word = wordingOf(new TraceIndex(events), readFlights(events));
  const samples = new Map(events.map((event) => [levelOf(event) === 'message' ? event.type : event.id, event]));
  return [...samples.values()].map((event) => formatLine(word(event)));
}

afterAll(() => speak('en'));

describe.each(['en', 'zh'])('in %s', (language) => {
  beforeAll(() => speak(language));

  test('every type of event has a message, and a kind in the log', () => {
    const isLacking = (type) => !i18next.exists(`event.${type.replace('.', '-')}`) || !kindOf(type);
    expect(Object.keys(EVENT_FIELDS).filter(isLacking)).toEqual([]);
  });

  test('every operation has a caption and a meaning', () => {
    const { values } = EVENT_FIELDS['request.started'].operation;
    expect(
      values.flatMap((name) => [`caption.${name}`, `meaning.${name}`]).filter((key) => !i18next.exists(key)),
    ).toEqual([]);
  });

  test('what each kind of lock and synchronizer does is worded with no gap', () => {
    const sentences = kindRuns.flatMap(({ events }) => {
      const flights = readFlights(events);
      return events.map((event) => describeEvent(event, flights));
    });
    expect(sentences.filter((sentence) => /\{\{|undefined|NaN|\b(event|caption|kind)\./.test(sentence))).toEqual([]);
    expect(sentences).toContainEqual(expect.stringContaining('token 2'));
  });

  test('failovers are logged as Redis logs them, with no gap left in any line', () => {
    const log = runs.flatMap(logOf);
    expect(log.filter((line) => /\{\{|undefined|\[object|NaN/.test(line))).toEqual([]);
    for (const line of [
      /^700\d:[MS] 15 Jan 2027 08:00:0\d\.\d{3} \* Marking node B as failing/,
      /^7004:S .* # Failover election won/,
      /^7004:M .* \* MASTER MODE enabled/,
      /^700\d:X .* # \+sdown master mymaster 127.0.0.1 7000 /,
      /^700\d:X .* # \+switch-master mymaster 127.0.0.1 7000 127.0.0.1 700[12] /,
      /^app1 .* # lock.lost lock=lock:stock /,
    ])
      expect(log).toContainEqual(expect.stringMatching(line));
  });
});
