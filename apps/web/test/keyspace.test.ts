import { History } from '@slotscope/sim-core/view';
import { expect, test } from 'vitest';
import { play, withSteps } from '../../../packages/sim-core/test/scenario/play.ts';
import { copyState, filterKeys, keyRows, lastWrite, readKnownKeys } from '../src/keyspace/key-rows.ts';

test('a key is listed under each master that has it, beside how its replicas stand', async () => {
  const { events } = await play(
    withSteps(
      'replication',
      '9s',
      'at: 1s, node: M, command: "SET k 1"',
      'at: 2s, cut: [M, R1]',
      'at: 2s, node: M, command: "SET k 2"',
      'at: 3s, node: R2, command: "CONFIG SET replica-read-only no"',
      'at: 3s, node: R2, command: "SET k mine"',
      'at: 4s, node: R1, command: "REPLICAOF NO ONE"',
      'at: 5s, crash: M',
    ),
  );
  const history = new History(events);
  const rowsAt = (timeMs) => keyRows(history.worldAt(timeMs), readKnownKeys(events));
  const statesAt = (timeMs) => {
    const world = history.worldAt(timeMs);
    return ['R1', 'R2'].map((name) => copyState(world, rowsAt(timeMs)[0], world.nodes.get(name)));
  };
  expect([1500, 2500, 3500].map(statesAt)).toEqual([
    ['same', 'same'],
    ['lags', 'same'],
    ['lags', 'differs'],
  ]);
  expect(rowsAt(4500).map(({ master, stored }) => `${master.name} ${stored.value.text}`)).toEqual(['M 2', 'R1 1']);
  expect(rowsAt(5500).map(({ master }) => master.name)).toEqual(['R1']);
  expect(lastWrite(events, rowsAt(1500)[0], 1500)).toMatchObject({ node: 'M', at: 1000 });
});

test('keys of one name in two databases each have a row, and a pattern finds both', async () => {
  const commands = ['SET k zero', 'COPY k k DB 2', 'SET k changed'];
  const { events } = await play(
    withSteps('standalone', '2s', ...commands.map((line) => `at: 1s, node: M, command: "${line}"`)),
  );
  const rows = keyRows(new History(events).worldAt(1500), filterKeys(readKnownKeys(events), 'k*'));
  expect(rows.map(({ key, stored }) => `${key} ${stored.value.text}`)).toEqual(['[db2] k zero', 'k changed']);
});

test.each([
  [' user:? ', ['user:1']],
  ['用户*', ['用户:1']],
  [':1', ['user:1', 'user:10', '用户:1']],
])('the filter %j finds %j', (typed, found) => {
  const keys = ['job', 'user:1', 'user:10', '用户:1'].map((key) => [key, []]);
  expect(filterKeys(keys, typed).map(([key]) => key)).toEqual(found);
});
