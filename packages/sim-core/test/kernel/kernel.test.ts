import { setImmediate as drain } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RunningHash } from '../../src/kernel/hash.ts';
import { Kernel } from '../../src/kernel/kernel.ts';
import { Random } from '../../src/kernel/random.ts';
import type { Stamped } from '../../src/kernel/trace.ts';

describe('virtual time', () => {
  test('tasks run by due time, and ties in the order they were scheduled', () => {
    const property = fc.property(fc.array(fc.nat(20)), (delays) => {
      const kernel = new Kernel(1);
      const ran: [number, number][] = [];
      for (const [index, delayMs] of delays.entries()) kernel.after(delayMs, () => ran.push([kernel.nowMs, index]));
      kernel.advance(20);
      expect(ran).toEqual(delays.map((delayMs, index) => [delayMs, index] as const).sort(([a], [b]) => a - b));
    });
    fc.assert(property, { seed: 1 });
  });

  test('a run includes its last moment, and leaves later and cancelled tasks alone', () => {
    const kernel = new Kernel(1);
    const ran: string[] = [];
    kernel.after(5, () => ran.push('cancelled')).cancel();
    kernel.after(10, () => ran.push('due'));
    kernel.after(10.001, () => ran.push('later'));
    kernel.advance(10);
    expect([ran, kernel.nowMs]).toEqual([['due'], 10]);
  });

  test('fractions of a millisecond add up exactly, and a negative delay means now', () => {
    const kernel = new Kernel(1);
    for (let i = 0; i < 10; i++) kernel.advance(0.1);
    let ranAtMs = 0;
    kernel.after(-5, () => {
      ranAtMs = kernel.nowMs;
    });
    kernel.advance(0);
    expect(ranAtMs).toBe(1);
  });

  test('async code that a task wakes settles before the next task, with that task as its cause', async () => {
    const kernel = new Kernel<{ type: string }>(1);
    const events: Stamped<{ type: string }>[] = [];
    kernel.trace.read((event) => events.push(event));
    kernel.after(1, () => {
      kernel.trace.enter({ type: 'woke' });
      kernel.wakeAsyncCode();
      void Promise.resolve()
        .then(() => {})
        .then(() => kernel.trace.emit({ type: 'continued' }));
    });
    kernel.after(1, () => kernel.trace.emit({ type: 'next' }));
    await kernel.runUntil(2, drain);
    expect(events.map(({ type, at, cause }) => [type, at, cause])).toEqual([
      ['woke', 1, null],
      ['continued', 1, 0],
      ['next', 1, null],
    ]);
  });

  test('advancing synchronously past async code is refused', () => {
    const kernel = new Kernel(1);
    kernel.after(1, () => kernel.wakeAsyncCode());
    expect(() => kernel.advance(2)).toThrow('async code needs runUntil');
  });
});

describe('the trace', () => {
  test('a task inherits the cause under which it was scheduled', () => {
    const kernel = new Kernel<{ type: string }>(1);
    const { trace } = kernel;
    const causes: Record<string, number | null> = {};
    trace.read(({ type, cause }) => {
      causes[type] = cause;
    });
    const first = trace.enter({ type: 'first' });
    const second = trace.emit({ type: 'second' });
    trace.because(second, () => kernel.after(2, () => trace.emit({ type: 'of second' })));
    kernel.after(3, () => trace.emit({ type: 'of first' }));
    kernel.after(4, () => trace.emit({ type: 'root' }), null);
    kernel.advance(4);
    expect(causes).toEqual({ first: null, second: first, 'of second': second, 'of first': first, root: null });
  });

  test('the hash tells apart values that differ in content, order or nesting', () => {
    const values = [
      ['ab', 'c'],
      ['a', 'bc'],
      ['c', 'ab'],
      [['ab'], 'c'],
      [1],
      [1.5],
      [1.501],
      ['1'],
      [2 ** 32 + 1],
      [null],
      [],
    ];
    expect(new Set(values.map((value) => new RunningHash().add(value).hex)).size).toBe(values.length);
  });
});

describe('random streams', () => {
  test('a stream depends on its seed and its name, and on nothing else', () => {
    const draw = (seed: number, name: string) => new Random(seed, name).hex(16);
    expect(draw(1, 'a')).toBe(draw(1, 'a'));
    expect(new Set([draw(1, 'a'), draw(2, 'a'), draw(1, 'b')]).size).toBe(3);
  });

  test('the first draw is even across neighbouring seeds', () => {
    const firsts = Array.from({ length: 4000 }, (_, seed) => Math.floor(new Random(seed, 'host A').fraction() * 4));
    for (const quarter of [0, 1, 2, 3]) {
      expect(Math.abs(firsts.filter((first) => first === quarter).length - 1000)).toBeLessThan(100);
    }
  });
});

test('cancelled timers are thrown away before they are due, and the rest keep their order', () => {
  const kernel = new Kernel(1);
  const fired: number[] = [];
  kernel.after(1, () => fired.push(-1)).cancel();
  for (let index = 0; index < 5000; index++) kernel.after(2, () => fired.push(index));
  expect(kernel.nextDueMs).toBe(2);
  kernel.advance(2);
  expect(fired).toEqual([...Array(5000).keys()]);
});
