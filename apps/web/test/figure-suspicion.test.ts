import { expect, test } from 'vitest';
import { play, withSteps } from '../../../packages/sim-core/test/scenario/play.ts';
import { firstSuspect, readCase } from '../src/figures/suspicion/read-suspicion.ts';

const { events, all } = await play(withSteps('cluster', '40s', 'at: 1s, freeze: B, for: 30s'));
const until = ({ id }) => events.slice(0, id + 1);

test("each node's wait has just passed the timeout when it suspects", () => {
  expect(firstSuspect(events)).toBe('B');
  expect(all('node.pfail').length).toBeGreaterThan(1);
  for (const pfail of all('node.pfail')) {
    const { wait } = readCase(until(pfail), 'B', pfail.by);
    expect(wait.timeoutMs).toBe(15_000);
    expect(Math.abs(pfail.at - wait.sinceMs - pfail.silentMs)).toBeLessThan(1);
  }
});

test('the reports on show are those that made the majority', () => {
  const [fail] = all('node.fail');
  const others = fail.reporters.filter((name) => name !== fail.by);
  expect(readCase(until(fail), 'B', fail.by).reporters).toEqual(others);
});

test('once the suspect answers, nothing is left against it', () => {
  for (const observer of ['A', 'C1']) expect(readCase(events, 'B', observer)).toEqual({ reporters: [] });
});
