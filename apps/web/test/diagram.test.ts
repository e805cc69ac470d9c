import { readFlights, readSpans } from '@slotscope/sim-core/view';
import { expect, test } from 'vitest';
import { play, withSteps } from '../../../packages/sim-core/test/scenario/play.ts';
import { layOutSheet, TALLEST_ARROW, yOf } from '../src/diagram/sheet.ts';

const { events, ...result } = await play(
  withSteps(
    'cluster, masters: 3, replicas: 1',
    '12s',
    'at: 1s, app: app1, lock: "lock:stock", hold: 2s',
    'at: 4s, partition: [[B, app1]], for: 5s',
    'at: 5s, app: app2, command: "GET lock:stock"',
  ),
);
const durationMs = result.simulatedMs;
const flights = readFlights(events);
const recording = { result, durationMs, history: { events }, flights, spans: readSpans(events, durationMs) };
const hosts = new Set(['app1', 'app2', 'A', 'A1', 'B', 'B1', 'C', 'C1']);
const everything = layOutSheet(recording, hosts, []);
const story = layOutSheet(recording, hosts, ['gossip', 'routine']);

test('rows run down in the order of time and never overlap, and the cursor only moves down', () => {
  for (const sheet of [everything, story]) {
    const { places } = sheet;
    expect(places.slice(1).filter(({ at, top }, i) => at < places[i].at || top < places[i].bottom)).toEqual([]);
    const ys = Array.from({ length: 1201 }, (_, tick) => yOf(sheet, tick * 10));
    expect(ys).toEqual(ys.toSorted((a, b) => a - b));
    expect(ys.at(-1)).toBe(sheet.height);
  }
});

test('every message is drawn once, and lands if it arrives: near by, or as an end of its own', () => {
  const arrows = everything.items.filter((item) => item.flight);
  expect(arrows.filter(({ isLanding }) => !isLanding).map(({ flight }) => flight)).toEqual(flights);
  const landed = arrows.filter(({ isLanding, landingY }) => isLanding || landingY !== undefined);
  expect(landed).toHaveLength(flights.filter(({ deliveredAt }) => deliveredAt !== null).length);
  expect(landed.filter(({ top, landingY }) => landingY - top > TALLEST_ARROW)).toEqual([]);
  expect(landed.some(({ isLanding }) => isLanding)).toBe(true);
});

test('without the routine, the stream that carries a write stays, and the start-up goes', () => {
  expect(story.items[0].at).toBe(1000);
  expect(story.gaps[0]).toMatchObject({ fromMs: 0, toMs: 1000 });
  const kinds = new Set(story.items.map(({ flight }) => flight?.label.type ?? flight?.label.kind));
  expect(['stream', 'PUBLISHSHARD', 'PING'].filter((kind) => kinds.has(kind))).toEqual(['stream', 'PUBLISHSHARD']);
});

test('a partition is one note, and a bar beside each host of its smaller side', () => {
  expect(story.items.filter(({ note }) => note?.events[0]?.type === 'link.cut')).toHaveLength(1);
  const cutOff = story.bars.filter(({ kind }) => kind === 'cut').map(({ host }) => host);
  expect(cutOff.toSorted()).toEqual(['B', 'app1']);
});
