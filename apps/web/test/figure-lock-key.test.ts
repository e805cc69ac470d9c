import { expect, test } from 'vitest';
import { bundled, play } from '../../../packages/sim-core/test/scenario/play.ts';
import { KEY_EVENTS, readKey } from '../src/figures/lock-key/read-key.ts';

const scenario = bundled('lessons/19-someone-elses-lock/scenario');

test.each([
  [undefined, ['app1 expired', 'app2 app1', 'app3 app2']],
  ['lua', ['app1 expired', 'app2 app2', 'app3 app3']],
])('each life of the key names who wrote it and who ended it (variant %s)', async (variant, ends) => {
  const { events } = await play(scenario, { variant });
  const { lives } = readKey(
    events.filter(({ type }) => KEY_EVENTS.includes(type)),
    'lock:stock',
  );
  expect(lives.map(({ app, deletedBy = 'expired' }) => `${app} ${deletedBy}`)).toEqual(ends);
});
