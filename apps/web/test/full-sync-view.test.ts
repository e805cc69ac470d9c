import { History } from '@slotscope/sim-core/view';
import { expect, test } from 'vitest';
import { bundled, play } from '../../../packages/sim-core/test/scenario/play.ts';
import { backlogFigures } from '../src/stage/BacklogRing.tsx';

test('a replica that awaits its snapshot has acknowledged nothing, and needs what is written after it', async () => {
  const scenario = bundled('gallery/full-resync/scenario');
  const { events } = await play(scenario);
  const sync = events.findLast(({ type }) => type === 'sync.full');
  const ack = events.find(
    ({ type, id, replica }) => type === 'replication.acked' && id > sync.id && replica === sync.replica,
  );
  const history = new History(events);
  const masterAt = (timeMs) => history.worldAt(timeMs).nodes.get(sync.node);

  const waiting = masterAt((sync.at + ack.at) / 2);
  expect(waiting.acked.has(sync.replica)).toBe(false);
  expect(backlogFigures(waiting).needed).toBe(waiting.offset - sync.offset);
  expect(masterAt(ack.at).acked.get(sync.replica)).toBe(ack.offset);
});
