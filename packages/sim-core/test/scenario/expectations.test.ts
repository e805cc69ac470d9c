import { expect, test } from 'vitest';
import { play, withSteps } from './play.ts';

const scenario = withSteps(
  'standalone',
  '6s',
  'id: tick, at: 1s, every: 1s, until: 5s, node: M, command: INCR n',
  'id: get, at: 2500ms, node: M, command: MGET n none',
  'id: nil, at: 3s, every: 1s, node: M, command: GET none',
  'id: bad, at: 3s, node: M, command: INCR',
  'id: late, at: 7s, node: M, command: PING',
);
const ticks = 'event: step.answered, step: tick';

test.each([
  ['holds: mutual-exclusion', true, 'mutual-exclusion held'],
  ['violated: mutual-exclusion', false, 'should be violated at least once, but it held'],
  ['step: get, reply: [2, null]', true, 'step get got [2,null]'],
  ['step: get, reply: ["2"]', false, 'but it got ["2",null] at 2.5 s'],
  ['step: nil, reply: null', true, 'got null all 4 times'],
  ['step: tick, reply: 1', false, 'should get 1, but it got 2 at 2 s'],
  ['step: bad, error: wrong number', true, 'got the error "wrong number"'],
  ['step: bad, reply: null', false, 'but it got the error'],
  ['step: nil, error: ERR', false, 'but it got null'],
  ['step: late, reply: PONG', false, 'but it got no answer'],
  [ticks, true, 'step.answered (step tick) happened 5 times'],
  [`${ticks}, count: 2..5`, true, 'happened 5 times'],
  [`${ticks}, count: 6..`, false, 'should happen at least 6 times, but it happened 5 times'],
  [`${ticks}, count: 0`, false, 'should never happen'],
  [`${ticks}, reply: 3, count: 1`, true, 'happened once'],
  ['event: key.written, node: m, value: { text: "4" }, expiresAt: null, count: 1', true, 'happened once'],
  [`${ticks}, after: { ${ticks}, nth: 2 }, count: 3`, true, 'after step.answered (step tick) number 2'],
  [`${ticks}, after: { ${ticks} }, within: 2s, count: 2`, true, 'within 2 s after'],
  [`${ticks}, after: { ${ticks} }, before: { event: step.fired, step: get }, count: 1`, true, 'before step.fired'],
  [`${ticks}, after: { event: lock.lost }, count: 0`, false, 'but lock.lost never happened'],
  [`${ticks}, before: { event: lock.lost }`, false, 'but lock.lost never happened'],
])('{ %s } is %s', async (expectation, passed, message) => {
  const { expectations } = await play(`${scenario}expect: [{ id: claim, ${expectation} }]`);
  expect(expectations).toEqual([{ id: 'claim', passed, message: expect.stringContaining(message) }]);
});
