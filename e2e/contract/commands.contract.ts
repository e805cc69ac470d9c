import { OutcomeUnknownError, ReplyError } from 'redisson-ts';
import { expect } from 'vitest';
import { contract } from './support/backend.ts';

contract('one client reads what another wrote, in whichever slot', async ({ connect, name }) => {
  const [writer, reader] = await Promise.all([connect(), connect()]);
  const values = ['apples', 'pêches', '梨', ''];
  await Promise.all(values.map((value) => writer.command(['SET', name(value), value])));
  expect(await Promise.all(values.map((value) => reader.command(['GET', name(value)])))).toEqual(values);
});

contract("a server's error rejects with its code", async ({ connect, name }) => {
  const redisson = await connect();
  await redisson.command(['SET', name(), 'text']);
  const error = await redisson.command(['LPOP', name()]).catch((error) => error);
  expect(error).toBeInstanceOf(ReplyError);
  expect(error.code).toBe('WRONGTYPE');
});

contract('a key expires in the time of the backend', async ({ connect, name, sleep, now }) => {
  const redisson = await connect();
  await redisson.command(['SET', name(), 'brief', 'PX', 100]);
  const setAtMs = now();
  await sleep(120);
  expect(now() - setAtMs).toBeGreaterThan(100);
  expect(await redisson.command(['GET', name()])).toBeNull();
});

contract('shutdown ends a blocked pop, whose outcome is then unknown', async ({ connect, name, sleep }) => {
  const redisson = await connect();
  const blocked = redisson.command(['BLPOP', name(), 0]).catch((error) => error);
  await sleep(50);
  await redisson.shutdown();
  expect(await blocked).toBeInstanceOf(OutcomeUnknownError);
});
