import { expect, onTestFinished, test, vi } from 'vitest';
import { RunLimitError } from '../../src/scenario/index.ts';
import { LIMITS } from '../../src/scenario/limits.ts';
import { play, withSteps } from './play.ts';

test('a run stops at the limit on events, and says when', async () => {
  const limit = vi.spyOn(LIMITS, 'events', 'get').mockReturnValue(1000);
  onTestFinished(() => limit.mockRestore());
  const run = play(withSteps('standalone', '60s', 'every: 10ms, app: app1, command: INCR k'));
  await expect(run).rejects.toThrow(RunLimitError);
  await expect(run).rejects.toThrow(/^Too many events: the limit is 1,000\. The run reached it at [\d.]+ m?s\.$/);
});
