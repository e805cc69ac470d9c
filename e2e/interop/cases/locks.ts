import { expect } from 'vitest';
import { until } from '../../real/support/until.ts';
import { interop, PATIENCE_MS } from '../support/both-sides.ts';
import { excludeAndWake, javaLock, nodeLock } from '../support/contenders.ts';

for (const getter of ['getLock', 'getFairLock', 'getFencedLock', 'getSpinLock'] as const) {
  excludeAndWake(
    getter,
    ({ node, java, name }) => ({ Node: nodeLock(node[getter](name)), Java: javaLock(java[getter](name)) }),
    getter === 'getSpinLock' ? 'other' : 'channel',
  );
}

for (const [ofNode, ofJava] of [
  ['writeLock', 'writeLock'],
  ['writeLock', 'readLock'],
  ['readLock', 'writeLock'],
] as const) {
  excludeAndWake(`Node's ${ofNode} and Java's ${ofJava}`, ({ node, java, name }) => ({
    Node: nodeLock(node.getReadWriteLock(name)[ofNode]()),
    Java: javaLock(java.getReadWriteLock(name)[ofJava]()),
  }));
}

excludeAndWake('a lock whose name has a hash tag', ({ node, java, name }) => ({
  Node: nodeLock(node.getLock(`{${name}}:库存`)),
  Java: javaLock(java.getLock(`{${name}}:库存`)),
}));

excludeAndWake('MultiLocks that share one member', ({ node, java, toolbox, name }) => ({
  Node: nodeLock(node.getMultiLock(node.getLock(`${name}:node`), node.getLock(name))),
  Java: javaLock(java.getMultiLock(toolbox.locks(java.getLock(`${name}:java`), java.getLock(name)))),
}));

excludeAndWake(
  'RedLock',
  (sides) => {
    const members = [sides, ...sides.independent];
    return {
      Node: nodeLock(sides.node.getRedLock(...members.map(({ node }) => node.getLock(sides.name)))),
      Java: javaLock(sides.toolbox.redLock(...members.map(({ java }) => java.getLock(sides.name)))),
    };
  },
  'other',
);

interop('each side stays out until the other has undone every re-entry', async ({ node, java, name }) => {
  const [ofNode, ofJava] = [node.getLock(name), java.getLock(name)];
  const outer = await ofNode.lock();
  await (await ofNode.lock({ owner: outer.owner })).unlock();
  expect(await ofJava.tryLock()).toBe(false);
  await outer.unlock();

  await ofJava.lock();
  await ofJava.lock();
  await ofJava.unlock();
  expect(await ofNode.tryLock()).toBeNull();
  await ofJava.unlock();
  expect(await ofNode.isLocked()).toBe(false);
});

interop('each side can force the lock of the other, which then finds out', async ({ node, java, name }) => {
  const hold = await node.getLock(name).lock();
  expect(await java.getLock(name).forceUnlock()).toBe(true);
  await java.getLock(name).lock();
  await expect(hold.unlock()).rejects.toMatchObject({ name: 'LockLostError' });
  expect(await node.getLock(name).forceUnlock()).toBe(true);
  await expect(Promise.resolve(java.getLock(name).unlock())).rejects.toThrow('IllegalMonitorStateException');
});

interop('fencing tokens rise across both sides', async ({ node, java, name }) => {
  const [ofNode, ofJava] = [node.getFencedLock(name), java.getFencedLock(name)];
  const tokens: unknown[] = [];
  for (let round = 0; round < 3; round++) {
    tokens.push(await ofNode.withLock(({ token }) => token));
    tokens.push(BigInt(String(await ofJava.lockAndGetToken())));
    await ofJava.unlock();
  }
  expect(tokens).toEqual([1n, 2n, 3n, 4n, 5n, 6n]);
  expect([await ofNode.getToken(), await ofJava.getToken()]).toEqual([6n, 6]);
});

for (const first of ['Node', 'Java'] as const) {
  const second = first === 'Node' ? 'Java' : 'Node';

  interop(`readers share, and keep writers out after ${first}'s has left`, async ({ node, java, name }) => {
    const [ofNode, ofJava] = [node.getReadWriteLock(name), java.getReadWriteLock(name)];
    const readers = { Node: nodeLock(ofNode.readLock()), Java: javaLock(ofJava.readLock()) };
    const writer = { Node: nodeLock(ofNode.writeLock()), Java: javaLock(ofJava.writeLock()) }[first];
    expect([await readers[first].take(0), await readers[second].take(0)]).toEqual([true, true]);
    await readers[first].release();
    expect(await writer.take(0)).toBe(false);
    await readers[second].release();
    expect(await writer.take(0)).toBe(true);
    await writer.release();
  });

  interop(`the fair lock serves ${first} before ${second}, which queued later`, async (sides) => {
    const { node, java, name, expectWoken } = sides;
    // With no wait time, Java's turn takes five minutes off the deadlines of those behind it.
    const ofJava = java.getFairLock(name);
    const untimed = { ...javaLock(ofJava), take: () => ofJava.lock().then(() => true) };
    const waiters = { Node: nodeLock(node.getFairLock(name)), Java: untimed };
    const queued = (count: number): Promise<void> =>
      until('it queues', async () => (await node.command(['LLEN', `redisson_lock_queue:{${name}}`])) === count);
    const hold = await node.getFairLock(name).lock();
    const earlier = Promise.resolve(waiters[first].take(PATIENCE_MS));
    await queued(1);
    const later = Promise.resolve(waiters[second].take(PATIENCE_MS));
    await queued(2);
    expect(await expectWoken(earlier, () => hold.unlock())).toBe(true);
    expect(await expectWoken(later, waiters[first].release)).toBe(true);
    await waiters[second].release();
    await queued(0);
  });
}
