import { History } from '@slotscope/sim-core/view';
import { expect, test } from 'vitest';
import { bundled, play } from '../../../packages/sim-core/test/scenario/play.ts';
import { readQueue } from '../src/figures/fair-queue/read-queue.ts';
import { LATCH_EVENTS, readLatch } from '../src/figures/latch/read-latch.ts';
import { readVisit, VISIT_EVENTS } from '../src/figures/lock-hash/read-visit.ts';
import { CLAIM_EVENTS, readClaims } from '../src/figures/lock-parts/claims.ts';
import { shortenIds, storedFields } from '../src/figures/lock-parts/stored.ts';
import { readPermits } from '../src/figures/permits/read-permits.ts';
import { LIMITER_EVENTS, readWindow } from '../src/figures/rate-window/read-window.ts';
import { readRoom } from '../src/figures/reading-room/read-room.ts';
import { readEdges } from '../src/figures/wait-for/read-edges.ts';

async function lesson(folder, variant) {
  const scenario = bundled(`lessons/${folder}/scenario`);
  const { events, all } = await play(scenario, { variant });
  const history = new History(events);
  const upTo = (ms, types) => events.filter(({ at, type }) => at <= ms && types.includes(type));
  return { all, upTo, worldAt: (ms) => history.worldAt(ms), claimsAt: (ms) => readClaims(upTo(ms, CLAIM_EVENTS)) };
}

const appsOf = (list) => list.map(({ app }) => app);

test.each([undefined, 'spin'])('the tries that are drawn are the requests that were sent: %s', async (variant) => {
  const { claimsAt, all } = await lesson('22-waiting', variant);
  const claims = claimsAt(Infinity);
  for (const { app, refusals, grantedAt } of claims) {
    const sent = all('request.started').filter((one) => one.app === app && one.operation === 'lock.acquire');
    expect(refusals + (grantedAt ? 1 : 0)).toBe(sent.length);
  }
  const gaveUp = claims.filter(({ state }) => state === 'gave-up');
  expect(gaveUp.map(({ giveUpAt }) => Math.round(giveUpAt))).toEqual([11_000, 11_000, 11_000]);
});

test("a dead waiter stays at the queue's head until its deadline", async () => {
  const { worldAt, claimsAt, all } = await lesson('23-fair-lock', 'waiter-dies');
  const queue = readQueue(worldAt(8000), 'lock:stock');
  const claims = queue.map(({ owner }) => claimsAt(8000).find((claim) => claim.owner === owner));
  expect(claims).toMatchObject([{ app: 'app2', state: 'crashed' }, { app: 'app3' }, { app: 'app4' }]);
  expect(all('hold.began')[1].at).toBeCloseTo(queue[0].deadline, -2);
});

test('a starving writer is overtaken only until it gives up', async () => {
  const { claimsAt } = await lesson('24-read-write-lock', 'writer-starves');
  expect(readRoom(claimsAt(5500))).toMatchObject({
    inside: [{ app: 'app2' }, { app: 'app1' }],
    atDoor: [{ claim: { app: 'app3', state: 'waiting' }, overtakenBy: 1 }],
  });
  expect(readRoom(claimsAt(19_000)).atDoor).toMatchObject([{ claim: { state: 'gave-up' }, overtakenBy: 6 }]);
});

test('a reader that asks to write is both inside and at the door', async () => {
  const { claimsAt } = await lesson('24-read-write-lock', 'upgrade');
  expect(readRoom(claimsAt(5000))).toMatchObject({
    inside: [{ kind: 'read' }],
    atDoor: [{ claim: { kind: 'write' } }],
  });
});

test('a dead holder keeps a plain permit, and a slow one outstays a leased permit', async () => {
  const plain = await lesson('26-synchronizers', 'holder-dies');
  expect(readPermits(plain.claimsAt(60_000), 1, 60_000).holders).toMatchObject([{ app: 'app1', state: 'crashed' }]);
  const leased = await lesson('26-synchronizers', 'expirable');
  const { holders, overstayers } = readPermits(leased.claimsAt(7500), 2, 7500);
  expect([appsOf(holders).sort(), appsOf(overstayers)]).toEqual([['app3', 'app4'], ['app2']]);
});

test('a latch tells who waited, and a window never counts more than the rate', async () => {
  const { upTo, worldAt, all } = await lesson('26-synchronizers');
  const closed = readLatch(upTo(16_500, LATCH_EVENTS));
  expect([appsOf(closed.counters), appsOf(closed.waiting)]).toEqual([['app2', 'app3'], ['app4']]);
  expect(readLatch(upTo(19_000, LATCH_EVENTS)).passed.map(({ hasWaited }) => hasWaited)).toEqual([true, false]);
  const counted = all('limiter.granted').map(({ at }) =>
    readWindow(worldAt(at), upTo(at, LIMITER_EVENTS), 'sms', at).grants.filter(({ counts }) => counts),
  );
  expect(counted.map(({ length }) => length)).toEqual([1, 2, 3, 3, 3, 3]);
});

test('a cycle has the deadlocked pair, and not who merely waits behind it', async () => {
  const edgesOf = async (variant, ms) => readEdges((await lesson('25-multi-lock', variant)).claimsAt(ms));
  const stuck = await edgesOf('opposite-orders', 5000);
  expect(stuck.map(({ isInCycle }) => isInCycle)).toEqual([true, true, true, true, false]);
  const backedOff = await edgesOf(undefined, 3000);
  expect(backedOff.map(({ kind }) => kind)).toEqual(['holds', 'gave-back', 'gave-back', 'waits']);
});

test("the calls on show are the latest on the lock's key, scripted or bare", async () => {
  const { upTo, worldAt } = await lesson('20-rlock', 'stranger');
  const callsAt = (ms) => readVisit(upTo(ms, VISIT_EVENTS), 'lock:stock').calls.map(({ argv }) => argv[0]);
  expect([2000, 4000, 6000].map(callsAt)).toEqual([['exists', 'hset', 'pexpire'], ['hdel'], ['DEL']]);
  const [owner] = storedFields(worldAt(2000), 'lock:stock').keys();
  expect(shortenIds(owner)).toMatch(/^[\da-f]{4}…:\d+$/);
});
