import { expect } from 'vitest';
import { interop, MS, PATIENCE_MS } from '../support/both-sides.ts';
import { excludeAndWake } from '../support/contenders.ts';

const MINUTE_MS = 60_000;

excludeAndWake('a semaphore', async ({ node, java, toolbox, name }) => {
  const [ofNode, ofJava] = [node.getSemaphore(name), java.getSemaphore(name)];
  expect([await ofNode.trySetPermits(3), await ofJava.trySetPermits(9)]).toEqual([true, false]);
  return {
    Node: { take: (waitTime) => ofNode.tryAcquire(2, { waitTime }), release: () => ofNode.release(2) },
    Java: { take: (waitMs) => ofJava.tryAcquire(2, toolbox.millis(waitMs)), release: () => ofJava.release(2) },
  };
});

excludeAndWake('a permit-expirable semaphore', async ({ node, java, name }) => {
  const [ofNode, ofJava] = [node.getPermitExpirableSemaphore(name), java.getPermitExpirableSemaphore(name)];
  expect([await ofJava.trySetPermits(1), await ofNode.trySetPermits(9)]).toEqual([true, false]);
  let permitId = '';
  const keep = (id: unknown): boolean => {
    if (id !== null) permitId = String(id);
    return id !== null;
  };
  return {
    Node: {
      take: async (waitTime) => keep(await ofNode.tryAcquire({ waitTime, leaseTime: MINUTE_MS })),
      release: () => ofNode.release(permitId),
    },
    Java: {
      take: async (waitMs) => keep(await ofJava.tryAcquire(waitMs, MINUTE_MS, MS)),
      release: () => ofJava.release(permitId),
    },
  };
});

interop("each side releases the other's permit by its id, and reclaims one that expired", async (sides) => {
  const ofNode = sides.node.getPermitExpirableSemaphore(sides.name);
  const ofJava = sides.java.getPermitExpirableSemaphore(sides.name);
  await ofNode.trySetPermits(1);
  expect(await ofJava.tryRelease(await ofNode.acquire())).toBe(true);
  expect(await ofNode.tryRelease(String(await ofJava.acquire()))).toBe(true);

  const first = await ofNode.acquire({ leaseTime: 200 });
  const second = await ofJava.acquire(200, MS);
  await ofNode.acquire();
  expect([await ofJava.tryRelease(first), await ofNode.tryRelease(String(second))]).toEqual([false, false]);
  expect([await ofNode.availablePermits(), await ofJava.availablePermits()]).toEqual([0, 0]);
});

interop("Java's last count down wakes Node", async ({ node, java, name, expectWoken }) => {
  const [ofNode, ofJava] = [node.getCountDownLatch(name), java.getCountDownLatch(name)];
  expect([await ofJava.trySetCount(2), await ofNode.trySetCount(9)]).toEqual([true, false]);
  await ofNode.countDown();
  expect(await expectWoken(ofNode.await({ waitTime: PATIENCE_MS }), () => ofJava.countDown())).toBe(true);
});

interop("Node's last count down wakes Java", async ({ node, java, name, expectWoken }) => {
  const [ofNode, ofJava] = [node.getCountDownLatch(name), java.getCountDownLatch(name)];
  expect([await ofNode.trySetCount(2), await ofJava.trySetCount(9)]).toEqual([true, false]);
  await ofJava.countDown();
  expect(await expectWoken(ofJava.await(PATIENCE_MS, MS), () => ofNode.countDown())).toBe(true);
});

interop('both sides draw on one rate', async ({ node, java, toolbox, name }) => {
  const [ofNode, ofJava] = [node.getRateLimiter(name), java.getRateLimiter(name)];
  expect(await ofNode.trySetRate('OVERALL', 5, MINUTE_MS)).toBe(true);
  expect(await ofJava.trySetRate('OVERALL', 9, toolbox.millis(1))).toBe(false);
  expect([await ofNode.tryAcquire(3), await ofJava.tryAcquire(3)]).toEqual([true, false]);
  expect([await ofJava.tryAcquire(2), await ofNode.tryAcquire(1)]).toEqual([true, false]);
});

interop("each side waits for the other's grant to leave the window", async ({ node, java, toolbox, name }) => {
  const [ofNode, ofJava] = [node.getRateLimiter(name), java.getRateLimiter(name)];
  const intervalMs = 500;
  await ofJava.trySetRate('OVERALL', 300, toolbox.millis(intervalMs));
  const startedAtMs = Date.now();
  await ofNode.acquire(300);
  expect(await ofJava.tryAcquire(300, toolbox.millis(PATIENCE_MS))).toBe(true);
  expect(await ofNode.tryAcquire(300, { waitTime: PATIENCE_MS })).toBe(true);
  expect(Date.now() - startedAtMs).toBeGreaterThanOrEqual(2 * intervalMs);
});

interop('a rate per client gives all of it to each side', async ({ node, java, toolbox, name }) => {
  const [ofNode, ofJava] = [node.getRateLimiter(name), java.getRateLimiter(name)];
  await ofJava.trySetRate('PER_CLIENT', 2, toolbox.millis(MINUTE_MS));
  expect([await ofNode.tryAcquire(2), await ofJava.tryAcquire(2)]).toEqual([true, true]);
  expect([await ofNode.tryAcquire(1), await ofJava.tryAcquire(1)]).toEqual([false, false]);
});
