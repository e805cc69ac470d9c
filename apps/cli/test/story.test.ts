import { describe, expect, test, vi } from 'vitest';
import { bundled, play, read } from '../../../packages/sim-core/test/scenario/play.ts';
import { Narrator } from '../src/story/narrator.ts';
import { print } from '../src/terminal.ts';

/** What `slotscope run` prints between its heading and its outcome. */
async function storyOf(text: string) {
  const narrator = new Narrator(read(text));
  for (const event of (await play(text)).events) narrator.read(event);
  const write = vi.fn();
  print({ write }, narrator.lines);
  return write.mock.lastCall[0];
}

test.each([
  ['fair-lock', 'app3 queues for lock:stock'],
  ['read-write-lock', 'waits for the write side of lock:prices'],
  ['fenced-lock', 'with token 2'],
  ['spin-lock', 'polls lock:stock'],
  ['multi-lock', 'has lock:stock and lock:order together'],
  ['redlock', 'polls lock:stock on N'],
  ['semaphore', 'waits for a permit of printers'],
  ['countdown-latch', 'passes the latch ready'],
  ['watch-retry', 'starts over (retry 1)'],
  ['rate-limiter', 'gets no permit from the limiter api'],
])('the story of %s says "%s" once', async (name, words) => {
  const lines = (await storyOf(bundled(`examples/${name}`))).replace(/ +/g, ' ').split('\n');
  expect(lines.filter((line) => line.includes('undefined'))).toEqual([]);
  expect(lines.filter((line) => line.includes(words))).toHaveLength(1);
});

test('the story tells of traffic once, and not of each request', async () => {
  const story = await storyOf('duration: 5s\napps: { web: {} }\nsteps: [{ app: web, traffic: {}, every: 100ms }]');
  expect(story.match(/starts reading and writing 100 keys/g)).toHaveLength(1);
  expect(story).not.toContain('key:');
});

describe('the story of a failure', () => {
  const inOrder = (...beats: string[]) => new RegExp(beats.join('.*'), 's');

  test('tells a cluster failover, with one line for what many nodes believe', async () => {
    const story = await storyOf(bundled('examples/lock-lost-in-failover'));
    expect(story).toMatch(
      inOrder('is cut: B ↔ B1', 'B +crashes', 'PFAIL', 'marks B FAIL', 'votes for B1', 'wins', 'B1 +becomes a master'),
    );
    expect(story.match(/suspects B.*/g)).toEqual([expect.stringMatching(/\(also \w+, \w+, \w+ and \w+, by /)]);
    expect(story).not.toContain('loses the link');
  });

  test("tells a Sentinel failover and the old master's return, but not how the system was formed", async () => {
    const story = await storyOf(`
      topology: { kind: sentinel }
      config: { down-after-milliseconds: 2000 }
      steps: [{ at: 1s, freeze: M, for: 10s }]`);
    expect(story).toMatch(
      inOrder('M +freezes', 'SDOWN', 'ODOWN', 'leads', 'picks', 'becomes a master', 'M +thaws', 'M +becomes a replica'),
    );
    expect(story).not.toContain(' 0.000 s');
  });

  test('says once why a task that has used up its retries is still without its lock', async () => {
    const story = await storyOf(`
      topology: { kind: replication, replicas: 1 }
      apps: { app1: {} }
      steps: [{ at: 1s, freeze: R1, for: 30s }, { at: 2s, app: app1, lock: k }]`);
    expect(story.match(/cannot get.*/g)).toEqual([
      'cannot get k for now: No replica of 127.0.0.1:7000 confirmed the write within 1000 ms',
    ]);
    expect(story).toMatch(inOrder('cannot get k', 'R1 +thaws', 'gets k'));
  });

  test.each([
    ['partition: [[A, A1]]', ['is cut: A and A1 ↔ B, C, B1 and C1']],
    ['partition: [[A], [B]]', ['is cut: A ↔ B, C, A1, B1 and C1; B ↔ C, A1, B1 and C1']],
    ['cut: { from: A, to: B }, for: 1s', ['is cut: A → B', 'heals: A → B']],
    ['slow: [A, B], latency: 200ms', ['now takes 200 ms: A ↔ B']],
  ])('gives "%s" one line each time', async (step, lines) => {
    const story = await storyOf(`duration: 2s\nsteps: [{ ${step} }]`);
    expect(story.match(/(?<=the network ).*/g)).toEqual(lines);
  });
});
