import { expect } from 'vitest';
import { contract } from './support/backend.ts';
import { observed, until } from './support/helpers.ts';

contract("a topic misses nothing when its client's last wait for a lock ends", async (on) => {
  const [holder, { redisson: listener, seen, sees }] = await Promise.all([on.connect(), observed(on)]);
  const heard: string[] = [];
  // One name, so that on a cluster the classic and the sharded subscription are on one node.
  await listener.getTopic(on.name()).addListener((message) => heard.push(message));

  const hold = await holder.getLock(on.name()).lock();
  const waiting = listener.getLock(on.name()).lock();
  await sees('lock.woken');
  await hold.unlock();
  await waiting;
  await on.sleep(100);

  for (const message of ['first', 'last']) await holder.getTopic(on.name()).publish(message);
  await until(on, () => heard.includes('last') || seen('connection.closed').length > 0);
  expect(heard).toEqual(['first', 'last']);
});
