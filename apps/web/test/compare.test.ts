import { describe, expect, test } from 'vitest';
import { align } from '../src/branches/align.ts';
import { findParting, tellApart } from '../src/branches/parting.ts';

const trace = (...events) => events.map((event, id) => ({ id, cause: null, ...event }));
const ping = (at, type = 'PING') => ({ type: 'message.sent', at, from: 'A', to: 'B', label: { kind: 'bus', type } });
const crash = (at) => ({ type: 'node.crashed', at, node: 'B' });

test('events that read alike are told apart by the first field that differs', () => {
  const [a, b] = ['a', 'b'].map((digit) => ({ type: 'replication.id', at: 0, node: 'A', replid: digit.repeat(40) }));
  expect(tellApart(a, b)).toBe(`replid ${'a'.repeat(16)}…`);
  expect(tellApart(a, { ...a, at: 1 })).toBe('');
});

describe('two runs part', () => {
  test('nowhere, if every event is the same', () => {
    expect(findParting(trace(ping(1), crash(2)), trace(ping(1), crash(2)))).toBeUndefined();
    expect(findParting([], [])).toBeUndefined();
  });

  test('at the earlier of the first two events that differ, whichever run has it', () => {
    const [a, b] = [trace(ping(1), crash(5), ping(9)), trace(ping(1), ping(9))];
    expect(findParting(a, b)).toEqual({ shared: 1, atMs: 5 });
    expect(findParting(b, a)).toEqual({ shared: 1, atMs: 5 });
  });

  test('over a difference deep inside an event, or a field that only one has', () => {
    expect(findParting(trace(ping(1)), trace(ping(1, 'PONG')))?.shared).toBe(0);
    expect(findParting(trace(crash(1)), trace({ ...crash(1), disk: 'lost' }))?.shared).toBe(0);
  });

  test('where the shorter one ends', () => {
    const [short, long] = [trace(ping(1)), trace(ping(1), ping(7))];
    expect(findParting(short, long)).toEqual({ shared: 1, atMs: 7 });
    expect(findParting(long, short)).toEqual({ shared: 1, atMs: 7 });
  });

  test('not over the numbering of their steps', () => {
    const fired = (step) => ({ type: 'step.fired', at: 1, step, action: 'crash' });
    expect(findParting(trace(fired('#1')), trace(fired('#2')))).toBeUndefined();
  });
});

describe('two stories are aligned', () => {
  const note = (at, type, fields = {}) => ({ at, events: [{ type, at, ...fields }] });
  const times = (pairs) => pairs.map(({ present, branch }) => [present?.at, branch?.at]);

  test('with the same beat on one row, despite a little jitter and other ids', () => {
    const acquired = (at, id) => note(at, 'lock.acquired', { app: 'app1', id, owner: `task-${id}` });
    expect(times(align([acquired(1000, 5)], [acquired(1003, 9)]))).toEqual([[1000, 1003]]);
  });

  test('with rows of their own, in time order, for another actor, another reply or a much later time', () => {
    const present = [note(10, 'node.promoted', { node: 'B1' }), note(30, 'step.answered', { reply: 'x' })];
    const branch = [note(20, 'node.promoted', { node: 'B2' }), note(31, 'step.answered', { reply: null })];
    expect(times(align([...present, note(1000, 'lock.lost')], [...branch, note(9000, 'lock.lost')]))).toEqual([
      [10, undefined],
      [undefined, 20],
      [30, undefined],
      [undefined, 31],
      [1000, undefined],
      [undefined, 9000],
    ]);
  });

  test('with each repeat matched once, and to the one of its own time', () => {
    const renewals = (...timesMs) => timesMs.map((at) => note(at, 'lock.renewed'));
    expect(times(align(renewals(2000, 2001, 3000), renewals(1000, 2000, 3000)))).toEqual([
      [undefined, 1000],
      [2000, 2000],
      [2001, undefined],
      [3000, 3000],
    ]);
  });

  test('with a violation as the same one, however long it lasts', () => {
    const overlap = (to) => ({ at: 5, events: [], violation: { check: 'mutual-exclusion', lock: 'l', to } });
    expect(times(align([overlap(6)], [overlap(60)]))).toEqual([[5, 5]]);
  });
});
