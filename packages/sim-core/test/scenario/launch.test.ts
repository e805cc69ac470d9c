import { expect, test } from 'vitest';
import { play, problemsOf, withSteps } from './play.ts';

test('an app with a launch step starts then, and only once', async () => {
  const steps = [
    'app: app2, command: PING',
    'at: 1s, launch: app2',
    'at: 1s, app: app2, command: PING',
    'at: 2s, launch: app2',
  ];
  const { all, replies } = await play(withSteps('standalone', '3s', ...steps));
  expect(all('app.started').map(({ app, at }) => `${app} ${at}`)).toEqual(['app1 0', 'app2 1000']);
  expect(replies).toMatchObject([{ app: 'app2', reply: 'PONG' }]);
  expect(all('step.failed').map(({ error }) => error)).toEqual([
    'app2 has not been launched yet',
    'app2 has already been launched',
  ]);
});

test('an app launched during a partition cannot cross it until it heals', async () => {
  const steps = ['partition: [[M]], for: 2s', 'at: 1s, launch: app2', 'at: 1s, app: app2, command: PING'];
  const { replies } = await play(withSteps('standalone', '5s', ...steps));
  expect(replies[0].at).toBeGreaterThan(2000);
});

test.each([
  ['launch: M', '"M" is a node, not an app.'],
  ['launch: app1, every: 1s', 'An app is launched only once.'],
])('%s is refused', (step, message) => {
  expect(problemsOf(withSteps('standalone', '1s', step))).toEqual([expect.stringContaining(message)]);
});
