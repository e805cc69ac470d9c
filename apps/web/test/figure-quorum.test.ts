import { expect, test } from 'vitest';
import { play, withSteps } from '../../../packages/sim-core/test/scenario/play.ts';
import { frontRunner, readProceedings } from '../src/figures/quorum/read-quorum.ts';

test('the opinions and votes behind a failover outlast the switch to the new master', async () => {
  const { events, all } = await play(withSteps('sentinel', '40s', 'at: 1s, crash: S3', 'at: 2s, crash: M'));
  const proceedings = readProceedings(events, 'M');
  const [elected] = all('sentinel.elected');

  expect(all('sentinel.switched').at(-1).master).not.toBe('M');
  expect([...proceedings.opinions.keys()].toSorted()).toEqual(['S1', 'S2']);
  expect(proceedings).toMatchObject({ quorum: 2, leader: elected.node, epoch: elected.epoch });
  expect(frontRunner(proceedings)).toEqual({ candidate: elected.node, voters: elected.voters });
});

test('an opinion goes when the master answers again', async () => {
  const steps = ['at: 1s, cut: [S1, M], for: 35s'];
  const { events } = await play(withSteps('sentinel', '40s', ...steps));
  const duringTheCut = events.filter(({ at }) => at < 35_000);

  expect(readProceedings(duringTheCut, 'M').opinions).toEqual(new Map([['S1', 'SDOWN']]));
  expect(readProceedings(events, 'M').opinions.size).toBe(0);
});
