import { expect, test } from 'vitest';
import { Listeners } from '../../src/scenario/run/listeners.ts';

test('an event reaches only the listeners whose text it has, once each and in order', () => {
  const listeners = new Listeners();
  const heard = [];
  const wants = {
    byKey: [{ event: 'key.deleted', key: 'k' }],
    otherKey: [{ event: 'key.deleted', key: 'j' }],
    twice: [{ event: 'key.deleted' }, { event: 'key.deleted', node: 'A', key: 'k' }],
    otherEvent: [{ event: 'key.expired', key: 'k' }],
    byKeyAgain: [{ event: 'key.deleted', key: 'k' }],
  };
  for (const [name, matchers] of Object.entries(wants)) listeners.add(matchers, () => heard.push(name));
  listeners.read({ type: 'key.deleted', node: 'A', key: 'k' });
  expect(heard).toEqual(['byKey', 'twice', 'byKeyAgain']);
});
