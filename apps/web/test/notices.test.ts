import { FormatError } from '@slotscope/sim-core/share';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { joinLines } from '../src/i18n/words.ts';
import { describeRefusal } from '../src/share/refusal.ts';
import { runJob } from '../src/simulation/workers.ts';
import { speak } from './speak.ts';

const HAN = /\p{Script=Han}/u;

beforeEach(() => speak('en'));
afterAll(() => {
  vi.unstubAllGlobals();
  return speak('en');
});

test('the refusal of a link follows a change of language', async () => {
  const words = describeRefusal('link', new FormatError('damaged'));
  expect(words()).toMatch(/^This link/);
  await speak('zh');
  expect(words()).toMatch(HAN);
});

test("so does the error of a Worker's job", async () => {
  class BrokenWorker extends EventTarget {
    postMessage = () => this.dispatchEvent(new Event('error'));
    terminate() {}
  }
  vi.stubGlobal('Worker', BrokenWorker);
  const error = await runJob('lesson', { folder: 'lessons/03-moved' }).catch((reason) => reason);
  expect(error.message).toMatch(/^it failed to load/);
  await speak('zh');
  expect(error.message).toMatch(HAN);
});

test('several notices make one, and none make none', () => {
  expect(joinLines([() => 'a', null, () => 'b'])()).toBe('a\nb');
  expect(joinLines([null])).toBeNull();
});
