import { expect, test } from 'vitest';
import { play, withSteps } from './play.ts';

test("the trace follows a node's memory only while it has a limit, through writes and expiry", async () => {
  const commands = [
    'SET early 1',
    'CONFIG SET maxmemory 4096',
    'GET early',
    'SET brief 1 PX 100',
    'CONFIG SET maxmemory 0',
    'SET late 1',
  ];
  const steps = commands.map((command, index) => `at: ${index + 1}s, node: M, command: "${command}"`);
  const changes = (await play(withSteps('standalone', '7s', ...steps))).all('memory.changed');
  expect(changes.map(({ at, maxBytes }) => [Math.floor(at / 1000), maxBytes])).toEqual([
    [2, 4096],
    [4, 4096],
    [4, 4096],
    [5, 0],
  ]);
  expect(changes[1].usedBytes).toBeGreaterThan(changes[0].usedBytes);
  expect(changes[2].usedBytes).toBeLessThan(changes[1].usedBytes);
});
