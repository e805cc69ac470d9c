import { expect, test } from 'vitest';
import { play, problemsOf } from './play.ts';

test("a scenario's config reaches each Sentinel, and is no setting of a data node", async () => {
  const { all, replies } = await play(`
topology: { kind: sentinel }
config: { down-after-milliseconds: 5000 }
nodes: { S2: { config: { down-after-milliseconds: 1000 } } }
duration: 4s
steps:
  - { at: 1s, crash: M }
  - { at: 1s, node: R1, command: "CONFIG GET down-after-milliseconds" }`);
  expect(all('sentinel.sdown')).toMatchObject([{ node: 'M', by: 'S2' }]);
  expect(replies).toMatchObject([{ reply: [] }]);
});

test("a Sentinel's setting must be a positive integer", () => {
  expect(problemsOf('topology: { kind: sentinel }\nconfig: { parallel-syncs: 0 }\nduration: 1s\nsteps: []')).toEqual([
    expect.stringContaining('will not do for parallel-syncs: argument must be a positive integer.'),
  ]);
});

test.each(['40s', '-1s'])("a jump of a Sentinel's clock by %s gives 30 s of TILT, and no suspicion", async (by) => {
  const { all } = await play(`topology: { kind: sentinel }\nduration: 35s\nsteps: [{ at: 1s, skew: S1, by: ${by} }]`);
  expect(all('sentinel.tilt').map(({ node, on, at }) => [node, on, Math.floor(at / 1000)])).toEqual([
    ['S1', true, 1],
    ['S1', false, 31],
  ]);
  expect(all('sentinel.sdown')).toEqual([]);
});
