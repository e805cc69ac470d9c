import { expect, test } from 'vitest';
import { STANDALONE, World } from '../support/world.ts';

test('`timeout` closes an idle client, but not one that is busy, blocked or subscribed', () => {
  const world = new World(STANDALONE, { config: { timeout: '2' } });
  const connections = ['PING', 'PING', 'BLPOP list 0', 'SUBSCRIBE news'].map((command) => {
    const connection = world.connect('M');
    connection.write(command);
    return connection;
  });
  for (let second = 0; second < 5; second++) {
    connections[1]?.write('PING');
    world.advance(1000);
  }
  expect(connections.map(({ client }) => client.isClosed)).toEqual([true, false, false, false]);
});
