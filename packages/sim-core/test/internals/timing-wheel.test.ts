import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runLab } from '../../src/internals/index.ts';
import { HierarchicalWheel } from '../../src/internals/timing-wheel/hierarchical-wheel.ts';
import { runOptions } from '../scenario/play.ts';

/** `task 2.5` is a press and its value. */
function toMove(text) {
  const [press, value] = text.split(' ');
  return { press, value };
}

const run = (entries, options) =>
  runLab({ lab: 'timing-wheel', entries: entries.map((moves) => moves.map(toMove)), ...options }, runOptions);

/** Makes the first presses unwatched, and watches the rest. */
async function watch(before, watched, zoom) {
  const replay = await run([before, watched], { shown: 1, zoom });
  const told = (...types) =>
    replay.frames
      .filter(({ step }) => types.includes(step?.type))
      .map(({ step, picture }) => `${picture.nowMs} ${step.type} ${step.task?.kind ?? step.lock ?? ''}`.trim());
  return { ...replay, told };
}

const pending = ({ tasks }) => tasks.first.map(({ kind, bucket, turnsLeft }) => [kind, bucket, turnsLeft]);

test('a lock leaves a renewal and a deadline in the wheel, and its reply cancels its timeout', async () => {
  const { latest, told } = await watch([], ['lock']);
  expect(pending(latest)).toEqual([
    ['renewal', 1000, 0],
    ['deadline', 912, 2],
  ]);
  expect(told('placed', 'cancelled').slice(0, 2)).toEqual(['0 placed reply', '0 cancelled reply']);
});

test('the watchdog renews the key on the node every ten seconds, until it is unlocked', async () => {
  const { latest, told } = await watch(['lock'], ['advance 25']);
  expect(told('renewed')).toEqual(['10000 renewed lock:1', '20000 renewed lock:1']);
  expect(latest.locks).toEqual([{ name: 'lock:1', ttlMs: 25_000 }]);
  expect((await watch(['lock', 'advance 25'], ['unlock'])).latest.tasks.count).toBe(0);
});

test('a lease gets no renewal, and is given up just before it ends', async () => {
  const { told, latest } = await watch(['lease'], ['advance 20']);
  expect(told('fired', 'lost', 'placed')).toEqual(['4850 fired deadline', '4850 lost lock:1']);
  expect(latest.locks).toEqual([]);
});

test('a frozen node lets the response timeout fire, and a retry is answered once it thaws', async () => {
  const timedOut = await watch(['hang'], ['next']);
  expect(timedOut.told('fired', 'placed')).toEqual(['3000 fired reply', '3000 placed pause']);
  expect((await watch(['hang', 'next'], ['thaw', 'next'])).told('answered')).toHaveLength(1);
  expect((await watch(['hang'], ['advance 30'])).told('failed')).toHaveLength(1);
});

test('a task two turns away is gone by twice, drops down the model digit by digit, and then fires', async () => {
  const { told, frames } = await watch(['task 25.37'], ['next']);
  expect(told('lapped', 'fired')).toEqual(['4890 lapped own', '15130 lapped own', '25370 fired own']);
  const drops = frames.filter(({ step }) => step?.type === 'cascaded');
  expect(drops.map(({ step, picture }) => [picture.nowMs, step.place])).toEqual([
    [20_000, { level: 2, slot: 5 }],
    [25_000, { level: 1, slot: 3 }],
    [25_300, { level: 0, slot: 7 }],
  ]);
});

test('the search for the next task passes over one of a later turn, once', async () => {
  const { told } = await watch(['task 1', 'task 12.24', 'task 3'], ['next']);
  expect(told('fired', 'passed')).toEqual(['1000 fired own', '1000 passed own']);
});

test('a full wheel is summarised, and a zoom gives any stretch bucket by bucket', async () => {
  const { latest } = await watch(['task 5', ...Array(16).fill('scatter')], [], 31);
  expect(latest.tasks.count).toBe(300);
  expect(latest.stretches.reduce((sum, { count }) => sum + count, 0)).toBe(300);
  expect(Math.max(...latest.stretches.map(({ first }) => first.length))).toBe(3);
  expect(latest.detail.buckets[500 - 31 * 16].first[0]).toMatchObject({ id: 1, bucket: 500 });
});

test.each(['task -1', 'task soon', 'advance 601'])('%s is refused, and changes nothing', async (move) => {
  const { exchanges, latest } = await watch([], [move]);
  expect([exchanges[1][0].isError, latest.nowMs, latest.tasks.count]).toEqual([true, 0, 0]);
});

const anyPress = fc.oneof(
  fc.constantFrom('lock', 'lease', 'unlock', 'hang', 'thaw', 'tick', 'next', 'task 0', 'task 10.24'),
  fc.nat(30_000).map((ms) => `task ${ms / 1000}`),
  fc.nat(6000).map((ms) => `advance ${ms / 1000}`),
);

test('under any presses both wheels run what a sorted list would, and watching changes nothing', async () => {
  const property = fc.asyncProperty(fc.array(anyPress, { minLength: 5, maxLength: 12 }), async (presses) => {
    const { frames, latest } = await run([presses], { shown: 0 });
    let list = [];
    for (const { step, picture } of frames) {
      if (step?.type === 'placed') list = [...list, step.task].sort((a, b) => a.dueTick - b.dueTick);
      if (step?.type === 'fired') {
        expect([step.task.id, picture.nowMs]).toEqual([list[0].id, list[0].dueTick * picture.tickMs]);
        expect(picture.ranInModel).toContain(step.task.id);
      }
      if (step?.type === 'fired' || step?.type === 'cancelled') list = list.filter(({ id }) => id !== step.task.id);
    }
    const inModel = latest.levels.flatMap(({ slots }) => slots).reduce((sum, { count }) => sum + count, 0);
    expect([latest.tasks.count, inModel]).toEqual([list.length, list.length]);
    expect(list.filter(({ dueTick }) => dueTick * latest.tickMs <= latest.nowMs)).toEqual([]);
    expect((await run([presses])).latest).toEqual(latest);
  });
  await fc.assert(property, { seed: 5968, numRuns: 25 });
});

test('the hierarchical wheel runs what a sorted list would, and only ever moves a task down', () => {
  const ticks = fc.oneof(fc.nat(12), fc.nat(1200), fc.nat(120_000));
  const step = fc.record({ pause: ticks, delay: ticks, cancels: fc.option(fc.nat(30)) });
  const property = fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
    const ran = [];
    const wheel = new HierarchicalWheel({
      onDue: (id, dueTick) => ran.push({ id, dueTick }),
      onCascade: (_, from, to) => expect(to.level).toBeLessThan(from.level),
    });
    let list = [];
    let now = 0;
    for (const [id, { pause, delay, cancels }] of steps.entries()) {
      wheel.add(id, now + delay);
      wheel.remove(cancels);
      list = [...list, { id, dueTick: now + delay }].filter((task) => task.id !== cancels);
      list.sort((a, b) => a.dueTick - b.dueTick);
      now += pause;
      wheel.advanceTo(now);
      expect(ran.splice(0)).toEqual(list.filter(({ dueTick }) => dueTick <= now));
      list = list.filter(({ dueTick }) => dueTick > now);
    }
  });
  fc.assert(property, { seed: 5968, numRuns: 200 });
});
