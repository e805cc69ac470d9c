import { expect, test } from 'vitest';
import { A, B, B1, C, error, RESET } from './support/fake-nodes.ts';
import { cluster, LOCK, start } from './support/world.ts';

async function replicated(settings) {
  const options = { master: `redis://${A}`, replicas: [`redis://${B}`, `redis://${C}`], ...settings };
  const world = await start(options, (nodes) => {
    nodes.usually.ROLE = ({ address }) => (address === A ? ['master'] : ['slave', 'a', 1, 'connected']);
    nodes.usually.GET = ({ address }) => address;
  });
  const read = async (count: number) => {
    const replies = [];
    while (replies.length < count) replies.push(await world.redisson.command(['GET', 'k']));
    return replies;
  };
  return { ...world, read };
}

test.each([
  [{}, [A, A, A, A]],
  [{ readMode: 'SLAVE' }, [B, C, B, C]],
  [{ readMode: 'MASTER_SLAVE' }, [A, B, C, A]],
  [{ readMode: 'SLAVE', loadBalancer: 'RANDOM' }, [C, C, C, C]],
  [{ readMode: 'SLAVE', loadBalancer: { weights: { [B]: 3 } } }, [B, B, C, B, B, B, C, B]],
  [{ readMode: 'SLAVE', loadBalancer: { weights: { [B]: 0, [C]: 0 } } }, [A, A]],
])('with %j reads go to %j', async (settings, expected) => {
  expect(await (await replicated(settings)).read(expected.length)).toEqual(expected);
});

test.each([RESET, error('LOADING wait')])(
  'after %j a read goes to the master at once, and that replica is passed over until it answers a PING',
  async (fault) => {
    const { read, clock, nodes } = await replicated({ readMode: 'SLAVE' });
    nodes.answer('GET', fault);
    expect(await read(3)).toEqual([A, C, C]);
    await clock.advance(2000);
    await read(1);
    await clock.advance();
    expect(await read(3)).toContain(B);
  },
);

test("a cluster's replica is told READONLY once for each connection", async () => {
  const { redisson, nodes } = await cluster({ readMode: 'SLAVE' });
  const get = () => redisson.command(['GET', LOCK]);
  await get().then(get);
  nodes.crash(B1);
  nodes.unreachable.clear();
  await get();
  expect(nodes.log.map(({ address, kind }) => `${address} ${kind}`)).toEqual(
    ['READONLY', 'GET', 'GET', 'READONLY', 'GET'].map((kind) => `${B1} ${kind}`),
  );
});

test("writes, scans, blocking reads and a lock's state stay on the master", async () => {
  const { redisson, lock, nodes } = await cluster({ readMode: 'SLAVE' });
  await redisson.command(['INCR', LOCK]);
  await redisson.command(['HSCAN', LOCK, 0]);
  await redisson.command(['XREAD', 'BLOCK', 5, 'STREAMS', LOCK, '$']);
  await Promise.all([lock.isLocked(), lock.remainTimeToLive(), lock.getHoldCount('x')]);
  expect(nodes.log.map(({ address }) => address)).toEqual(Array(6).fill(B));
});
