import { expect } from 'vitest';
import { contract } from './support/backend.ts';

contract("a topic misses nothing when its client's last wait for a lock ends", async ({ connect, name, sleep }) => {
  const events: string[] = [];
  const [holder, listener] = await Promise.all([connect(), connect({ onEvent: ({ type }) => events.push(type) })]);
  const heard: string[] = [];
  // One name, so that on a cluster the classic and the sharded subscription are on one node.
  await listener.getTopic(name()).addListener((message) => heard.push(message));

  const hold = await holder.getLock(name()).lock();
  const waiting = listener.getLock(name()).lock();
  while (!events.includes('lock.woken')) await sleep(10);
  await hold.unlock();
  await waiting;
  await sleep(100);

  for (const message of ['first', 'last']) await holder.getTopic(name()).publish(message);
  while (!heard.includes('last') && !events.includes('connection.closed')) await sleep(10);
  expect(heard).toEqual(['first', 'last']);
});
