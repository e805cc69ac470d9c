import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { startApp } from './support/app.ts';
import { startPair, startServer } from './support/redis-node.ts';
import { LOOPBACK } from './support/redis-server.ts';

test('permits that no replica confirms are given back, however often the acquire was sent', async () => {
  const { master, replica } = await startPair();
  const { redisson } = await startApp({ url: master.url, slavesSyncTimeout: 50, retryAttempts: 2, retryDelay: 10 });
  const semaphores = [redisson.getSemaphore('plain'), redisson.getPermitExpirableSemaphore('expirable')];
  await master.admin.mset('plain', 2, 'expirable', 2);
  replica.freeze();
  for (const semaphore of semaphores) {
    await expect(semaphore.tryAcquire()).rejects.toMatchObject({ name: 'ReplicaSyncError' });
    expect(await semaphore.availablePermits()).toBe(2);
  }
  expect(await master.admin.exists('{expirable}:timeout')).toBe(0);
});

/** A way to the server that, once told to, drops the connection in place of the next reply. */
async function lossyProxy(port: number) {
  let dropsNext = false;
  const proxy = createServer((client) => {
    const server = connect(port, LOOPBACK);
    client.pipe(server);
    server.on('data', (reply) => {
      if (dropsNext) client.destroy();
      else client.write(reply);
      dropsNext = false;
    });
    client.on('error', () => {}).on('close', () => server.destroy());
    server.on('error', () => {}).on('close', () => client.destroy());
  }).listen(0, LOOPBACK);
  await once(proxy, 'listening');
  onTestFinished(() => void proxy.close());
  const dropNextReply = () => {
    dropsNext = true;
  };
  return { url: `redis://${LOOPBACK}:${proxy.address().port}`, dropNextReply };
}

test('an expirable permit and a rate grant whose replies are lost are taken once', async () => {
  const server = await startServer();
  const { url, dropNextReply } = await lossyProxy(server.port);
  const { redisson, seen } = await startApp({ url, retryDelay: 10 });
  const [semaphore, limiter] = [redisson.getPermitExpirableSemaphore('s'), redisson.getRateLimiter('r')];
  await semaphore.trySetPermits(3);
  await limiter.trySetRate('OVERALL', 5, 600_000);

  dropNextReply();
  const permit = await semaphore.acquire();
  expect(await semaphore.availablePermits()).toBe(2);
  dropNextReply();
  await semaphore.release(permit);
  expect(await semaphore.availablePermits()).toBe(3);
  dropNextReply();
  await limiter.acquire(2);
  expect([await limiter.availablePermits(), seen('request.retrying').length]).toEqual([3, 3]);
});
