import { describe, expect, test } from 'vitest';
import { A, after, B, B1, error, RESET, replicas, SILENCE, slots } from './support/fake-nodes.ts';
import { cluster, LOCK, single, track } from './support/world.ts';

const [GRANTED, REFUSED] = [
  [1, 0],
  [0, 0],
];
const PERMIT = 'ab'.repeat(16);

/** Gives these answers to the next scripts, and then `usual`. Returns the scripts that were sent. */
function scripts(nodes, answers: unknown[], usual: unknown = 1) {
  const sent = [];
  const answer = (script) => {
    sent.push(script);
    return answers.length > 0 ? answers.shift() : usual;
  };
  Object.assign(nodes.usually, { EVAL: answer, EVALSHA: answer });
  return sent;
}

const operations = (seen) =>
  seen('request.started')
    .map(({ operation }) => operation)
    .filter((operation) => operation.includes('.'));

describe('a lost reply', () => {
  test.each([
    ['a semaphore acquire', (r) => r.getSemaphore('s').acquire()],
    ['a semaphore release', (r) => r.getSemaphore('s').release()],
    ['addPermits', (r) => r.getSemaphore('s').addPermits(1)],
    ['drainPermits', (r) => r.getSemaphore('s').drainPermits()],
    ['trySetPermits', (r) => r.getSemaphore('s').trySetPermits(1)],
    ['countDown', (r) => r.getCountDownLatch('l').countDown()],
    ['setRate', (r) => r.getRateLimiter('r').setRate('OVERALL', 1, 1)],
  ])('ends %s in OutcomeUnknownError, with nothing sent again', async (_, call) => {
    const { redisson, clock, nodes } = await single();
    const sent = scripts(nodes, [SILENCE]);
    const result = track(call(redisson));
    await clock.advance(60_000);
    expect([result.error.name, sent.length]).toEqual(['OutcomeUnknownError', 1]);
  });

  test.each([
    ['an expirable permit', (r) => r.getPermitExpirableSemaphore('s').acquire()],
    ['a rate grant', (r) => r.getRateLimiter('r').acquire()],
  ])('has %s asked for again, at the time of the resend', async (_, call) => {
    const { redisson, clock, nodes } = await single();
    const sent = scripts(nodes, [RESET, GRANTED]);
    const result = track(call(redisson));
    await clock.advance(1000);
    expect(result).toHaveProperty('value');
    const [firstMs, secondMs] = sent.map(({ command }) => command.at(-3));
    expect(secondMs - firstMs).toBe(750);
  });

  test('counts a permit that the resent release finds gone as released', async () => {
    const { redisson, clock, nodes } = await single();
    scripts(nodes, [RESET, 0]);
    const result = track(redisson.getPermitExpirableSemaphore('s').tryRelease(PERMIT));
    await clock.advance(1000);
    expect(result.value).toBe(true);
  });

  test.each([
    ['semaphore', (r) => r.getPermitExpirableSemaphore('s').tryAcquire()],
    ['rate', (r) => r.getRateLimiter('r').tryAcquire()],
  ])('is followed by a %s.release of the id once the retries are spent', async (kind, call) => {
    const { redisson, clock, nodes, seen } = await single({ retryAttempts: 0 });
    scripts(nodes, [RESET]);
    const result = track(call(redisson));
    await clock.advance();
    expect([result.error.name, ...operations(seen)]).toEqual(['ConnectionError', `${kind}.acquire`, `${kind}.release`]);
  });
});

describe('the WAIT check', () => {
  test.each([
    [1, 'a granted semaphore acquire', (r) => r.getSemaphore(LOCK).acquire(), GRANTED],
    [1, 'a semaphore release', (r) => r.getSemaphore(LOCK).release(), null],
    [1, 'an expirable release', (r) => r.getPermitExpirableSemaphore(LOCK).release(PERMIT), 1],
    [0, 'countDown', (r) => r.getCountDownLatch(LOCK).countDown(), null],
    [0, 'a rate grant', (r) => r.getRateLimiter(LOCK).acquire(), GRANTED],
  ])('is made %i times for %s', async (count, _, call, reply) => {
    const { redisson, nodes } = await cluster();
    scripts(nodes, [reply]);
    await call(redisson);
    expect(nodes.sent('WAIT')).toHaveLength(count);
  });

  test('has unconfirmed permits given back before each new try', async () => {
    const { redisson, clock, nodes, seen } = await cluster();
    scripts(nodes, [GRANTED, null, GRANTED]);
    nodes.answer('WAIT', 0);
    const result = track(redisson.getSemaphore(LOCK).acquire());
    await clock.advance(1000);
    expect(result).toHaveProperty('value');
    expect(operations(seen)).toEqual(['semaphore.acquire', 'semaphore.release', 'semaphore.acquire']);
  });

  test('never has them given to a promoted replica, which may not have seen them taken', async () => {
    const { redisson, clock, nodes } = await cluster();
    const sent = scripts(nodes, [GRANTED, error(`MOVED 5968 ${B1}`)]);
    nodes.answer('WAIT', 0);
    nodes.usually.CLUSTER = slots(B1);
    const result = track(redisson.getSemaphore(LOCK).acquire());
    await clock.advance(60_000);
    expect([result.error.name, ...sent.map(({ address }) => address)]).toEqual(['OutcomeUnknownError', B, B]);
  });

  test('is not waited for by a refusal', async () => {
    const { redisson, nodes } = await single({}, ({ usually }) => Object.assign(usually, { INFO: replicas(1) }));
    scripts(nodes, [REFUSED]);
    nodes.answer('WAIT', SILENCE);
    expect(await redisson.getSemaphore('s').tryAcquire()).toBe(false);
  });
});

describe('waiters', () => {
  async function waiting(count: number) {
    const world = await single();
    const answers = [];
    const sent = scripts(world.nodes, answers, REFUSED);
    const aborts = Array.from({ length: count }, () => new AbortController());
    const waits = aborts.map(({ signal }) => track(world.redisson.getSemaphore('s').acquire(1, { signal })));
    await world.clock.advance();
    sent.length = 0;
    return { ...world, answers, sent, aborts, entered: () => waits.map((wait) => 'value' in wait) };
  }

  test('share one subscription and one poll', async () => {
    const { clock, nodes, sent } = await waiting(100);
    await clock.advance(15_000);
    expect(sent.map(({ atMs }) => atMs)).toEqual([5000, 10_000, 15_000]);
    expect(nodes.sent('SUBSCRIBE')).toMatchObject([{ address: A, command: ['SUBSCRIBE', 'redisson_sc:{s}'] }]);
  });

  test('are woken in order, and only as many as there are permits', async () => {
    const { clock, nodes, answers, sent, entered } = await waiting(4);
    answers.push([1, 1], GRANTED);
    nodes.publish();
    await clock.advance();
    expect([entered(), sent.length]).toEqual([[true, true, false, false], 2]);
  });

  test('hand on a hint if they leave without acting on it', async () => {
    const { clock, nodes, answers, aborts, entered } = await waiting(2);
    answers.push(after(100, REFUSED), GRANTED);
    nodes.publish();
    await clock.advance();
    aborts[0].abort();
    await clock.advance(100);
    expect(entered()).toEqual([false, true]);
  });

  test('client fault: try again once a subscriber that missed the release has reconnected', async () => {
    const { clock, nodes, answers, entered } = await waiting(1);
    nodes.answer('SUBSCRIBE', after(300, 'OK'));
    nodes.sent('SUBSCRIBE')[0].socket.reset();
    answers.push(GRANTED);
    await clock.advance(299);
    expect(entered()).toEqual([false]);
    await clock.advance(1);
    expect(entered()).toEqual([true]);
  });
});

test('a topic does not hear the sharded channel of its name', async () => {
  const { redisson, clock, nodes } = await cluster();
  const sent = scripts(nodes, [], REFUSED);
  const heard = [];
  await redisson.getTopic('redisson_sc:{s}').addListener((message) => heard.push(message));
  track(redisson.getSemaphore('s').acquire());
  await clock.advance();
  nodes.publish();
  await clock.advance();
  expect([heard, sent.length]).toEqual([[], 3]);
});

test.each([
  ['an empty name', (r) => r.getSemaphore('')],
  ['a name that parts from its channel', (r) => r.getSemaphore('a{b')],
  ['a name that parts from its leases', (r) => r.getPermitExpirableSemaphore('a{}b')],
  ['a name that parts from its log', (r) => r.getRateLimiter('a}b')],
  ['a latch with a hash tag', (r) => r.getCountDownLatch('{t}:x')],
  ['no permits', (r) => r.getSemaphore('s').acquire(0)],
  ['options in place of permits', (r) => r.getSemaphore('s').tryAcquire({ waitTime: 1 })],
  ['a negative release', (r) => r.getSemaphore('s').release(-1)],
  ["more permits than Java's int holds", (r) => r.getSemaphore('s').trySetPermits(2 ** 31)],
  ['a lease on a plain semaphore', (r) => r.getSemaphore('s').acquire(1, { leaseTime: 1 })],
  ['a negative lease', (r) => r.getPermitExpirableSemaphore('s').acquire({ leaseTime: -1 })],
  ['a permit id that is not one', (r) => r.getPermitExpirableSemaphore('s').release(null)],
  ['a count of 0', (r) => r.getCountDownLatch('l').trySetCount(0)],
  ['a negative wait', (r) => r.getCountDownLatch('l').await({ waitTime: -1 })],
  ['an unknown rate type', (r) => r.getRateLimiter('r').setRate('overall', 1, 1)],
  ['a keep-alive under the interval', (r) => r.getRateLimiter('r').setRate('OVERALL', 1, 9, { keepAliveTime: 8 })],
])('%s is refused before anything is sent', async (_, call) => {
  const { redisson, nodes } = await cluster();
  await expect(async () => call(redisson)).rejects.toMatchObject({ name: 'InvalidArgumentError' });
  expect(nodes.log).toEqual([]);
});
