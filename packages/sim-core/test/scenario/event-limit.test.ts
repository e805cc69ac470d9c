import { expect, test, vi } from 'vitest';
import { RunLimitError } from '../../src/scenario/index.ts';
import { play, withSteps } from './play.ts';

vi.mock(import('../../src/scenario/limits.ts'), async (original) => {
  const { LIMITS } = await original();
  return { LIMITS: Object.assign({}, LIMITS, { events: 1000 }) };
});

test('a run stops at the limit on events, and says when', async () => {
  const run = play(withSteps('standalone', '60s', 'every: 10ms, app: app1, command: INCR k'));
  await expect(run).rejects.toThrow(RunLimitError);
  await expect(run).rejects.toThrow(/^Too many events: the limit is 1,000\. The run reached it at [\d.]+ m?s\.$/);
});
