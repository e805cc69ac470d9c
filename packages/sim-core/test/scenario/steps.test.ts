import { describe, expect, test } from 'vitest';
import { runScenario } from '../../src/index.ts';
import { answers, play, read, runOptions, withSteps } from './play.ts';

const alone = (...steps: string[]) => play(withSteps('standalone', '10s', ...steps));
const firings = async (...steps: string[]) =>
  (await alone(...steps)).all('step.fired').map(({ step, at }) => [step, at]);
const outcomes = async (...steps: string[]) => answers(await alone(...steps));

describe('timing', () => {
  test('a step repeats up to and including `until`, and steps due together go in file order', async () => {
    expect(await firings('id: a, at: 1s, every: 1s, until: 3s, heal: all', 'id: b, at: 2s, heal: all')).toEqual([
      ['a', 1000],
      ['a', 2000],
      ['b', 2000],
      ['a', 3000],
    ]);
  });

  test('`after` fires once, on the first match or the nth, after its delay', async () => {
    const tick = 'after: { event: step.answered, step: tick';
    const fired = await firings(
      'id: tick, at: 1s, every: 1s, node: M, command: PING',
      `id: first, ${tick} }, heal: all`,
      `id: third, ${tick} }, nth: 3, delay: 250ms, heal: all`,
      `id: inside, ${tick}, nth: 4, delay: 1ms }, heal: all`,
    );
    expect(fired.filter(([step]) => step !== 'tick')).toEqual([
      ['first', 1000],
      ['third', 3250],
      ['inside', 4001],
    ]);
  });

  test.each(['1ms', '0'])(
    'after command.replied a step acts before the app sees it, at latency %s',
    async (latency) => {
      const steps = [
        'at: 1s, app: app1, command: INCR k',
        'after: { event: command.replied, command: incr }, crash: app1',
      ];
      const { replies, all } = await play(
        `${withSteps('standalone', '5s', ...steps)}network: { latency: ${latency}, jitter: 0 }`,
      );
      expect(all('key.written')).toHaveLength(1);
      expect(replies).toEqual([]);
    },
  );

  test('steps that never fire are reported', async () => {
    const { unfired } = await alone(
      'at: 10s, heal: all',
      'at: 11s, heal: all',
      'id: x, after: { event: lock.lost }, heal: all',
    );
    expect(unfired).toEqual(['#2', 'x']);
  });

  test('apps start at time zero in file order, and an early step waits for the connection', async () => {
    const { all, replies } = await alone('app: app2, command: PING');
    expect(all('app.started')).toMatchObject([
      { app: 'app1', at: 0 },
      { app: 'app2', at: 0 },
    ]);
    expect(replies).toEqual([{ at: expect.any(Number), app: 'app2', command: 'PING', reply: 'PONG' }]);
    expect(replies[0]?.at).toBeGreaterThan(4);
  });
});

describe('commands', () => {
  test("a node's commands share a connection, unless they name another", async () => {
    const commands = ['MULTI', 'SET k 1', 'GET k, connection: other', 'EXEC', 'GET k, connection: third'];
    const steps = commands.map((command) => `at: 1s, node: M, command: ${command}`);
    expect(await outcomes(...steps)).toEqual(['OK', 'QUEUED', null, ['OK'], '1']);
  });

  test('a console reconnects after its connection ends', async () => {
    const steps = [
      'at: 1s, node: M, command: QUIT',
      'at: 1s, node: M, command: PING',
      'at: 2s, node: M, command: PING',
    ];
    expect(await outcomes(...steps)).toEqual(['OK', 'Connection reset', 'PONG']);
  });

  test('a node follows no redirect, and an app does', async () => {
    const { replies } = await play(
      withSteps('cluster', '2s', 'node: A, command: GET foo', 'app: app1, command: GET foo'),
    );
    expect(replies).toMatchObject([{ error: expect.stringMatching(/^MOVED 12182 /) }, { reply: null }]);
  });

  test.each(['node: M', 'app: app1'])('bytes, big integers and errors survive in JSON (%s)', async (sender) => {
    const commands = [String.raw`SET k "\xff"`, 'GET k', 'INCRBY n 9007199254740993', 'ECHO 库存', 'INCR k'];
    expect(await outcomes(...commands.map((command) => `at: 1s, ${sender}, command: '${command}'`))).toEqual([
      'OK',
      { base64: '/w==' },
      { int: '9007199254740993' },
      '库存',
      'ERR value is not an integer or out of range',
    ]);
  });

  test('each worker sends the command', async () => {
    expect(await outcomes('app: app1, command: INCR k, workers: 3')).toEqual([1, 2, 3]);
  });

  test('settings reach every node, and `nodes` sets one apart', async () => {
    const steps = ['R1', 'R2'].map((node) => `node: ${node}, command: CONFIG GET repl-timeout`);
    const settings = 'config: { repl-timeout: 70 }\nnodes: { r2: { config: { repl-timeout: 80 } } }';
    const { replies } = await play(withSteps('replication', '1s', ...steps) + settings);
    expect(replies).toMatchObject([{ reply: ['repl-timeout', '70'] }, { reply: ['repl-timeout', '80'] }]);
  });
});

describe('faults', () => {
  test('a crashed app does nothing until it restarts', async () => {
    const { all, replies } = await alone(
      'at: 1s, crash: app1',
      'at: 2s, every: 5s, app: app1, command: PING',
      'at: 3s, restart: app1',
    );
    expect(all('step.failed')).toMatchObject([{ at: 2000, error: 'app1 is not running' }]);
    expect(replies).toMatchObject([{ reply: 'PONG' }]);
  });

  test('`for` restarts a crashed app, unless something else has', async () => {
    const { all } = await alone(
      'at: 1s, crash: app1, for: 2s',
      'at: 1s, crash: app2, for: 5s',
      'at: 2s, restart: app2',
    );
    expect(all('app.started').slice(2)).toMatchObject([
      { app: 'app2', at: 2000 },
      { app: 'app1', at: 3000 },
    ]);
  });

  test.each([
    ['cut: [app1, M], for: 1s', 'at: 9s, heal: all', 2000],
    ['cut: [app1, M]', 'at: 2s, heal: [M, app1]', 2000],
    ['cut: { from: app1, to: M }', 'at: 2s, heal: all', 2000],
    ['cut: { from: M, to: app1 }', 'at: 2s, heal: { from: M, to: app1 }', 1500],
  ])('%s stalls a command until %s', async (cut, heal, writtenMs) => {
    const { all, replies } = await alone(`at: 1s, ${cut}`, heal, 'at: 1500ms, app: app1, command: INCR k');
    expect(all('key.written')).toMatchObject([{ at: expect.closeTo(writtenMs, -1) }]);
    expect(replies).toMatchObject([{ at: expect.closeTo(2000, -1), reply: 1 }]);
  });

  test('an app that cannot connect keeps trying, and its steps wait', async () => {
    const steps = ['crash: M, for: 70s', 'at: 1s, app: app1, command: PING'];
    const { all, replies } = await play(withSteps('standalone', '80s', ...steps));
    expect(all('app.connect-failed').length).toBeGreaterThan(2);
    expect(all('step.failed')).toEqual([]);
    expect(replies).toMatchObject([{ reply: 'PONG' }]);
    expect(replies[0]?.at).toBeGreaterThan(70_000);
  });
});

describe('migrate', () => {
  const fill = 'node: C, command: "MSET {foo}1 a {foo}2 b {foo}3 c"';
  const migrating = (...steps: string[]) => play(withSteps('cluster', '20s', fill, ...steps));
  const seconds = (events: { at: number }[]) => events.map(({ at }) => Math.floor(at / 1000));

  test('goes through its stages at its pace', async () => {
    const { all } = await migrating('at: 1s, migrate: { slots: 12182, to: A, pace: 1s, batch: 2 }');
    expect(all('migration.started')).toMatchObject([{ at: 1000, slot: 12182, from: 'C', to: 'A', keys: 3 }]);
    expect(seconds([...all('slot.importing'), ...all('slot.migrating')])).toEqual([1, 2]);
    expect(seconds(all('key.migrated'))).toEqual([3, 3, 4]);
    expect(seconds(all('migration.finished'))).toEqual([5]);
    const told = all('slot.assigned').filter(({ via }) => via === 'command');
    expect(told.map(({ node }) => node)).toEqual(['A', 'C', 'B']);
  });

  test('can stop half-way, for a later step to finish', async () => {
    const { all, replies } = await migrating(
      'at: 1s, migrate: { slots: 12182, to: A, stopAfter: 2 }',
      'at: 2s, every: 2s, until: 4s, node: A, command: CLUSTER COUNTKEYSINSLOT 12182',
      'at: 3s, migrate: { slots: 12182, to: A }',
    );
    expect(replies.map(({ reply }) => reply)).toEqual(['OK', 2, 3]);
    expect(seconds(all('migration.finished'))).toEqual([3]);
  });

  test('finds the present owner of each slot of a range, and skips what the target has', async () => {
    const { all } = await migrating(
      'at: 1s, migrate: { slots: 5460-5461, to: C }',
      'at: 2s, migrate: { slots: 5459-5461, to: A }',
    );
    expect(all('migration.finished').map(({ slot, from, to }) => `${slot} ${from}${to}`)).toEqual([
      '5460 AC',
      '5461 BC',
      '5460 CA',
      '5461 CA',
    ]);
  });

  test('goes on after a master has lost its last slot', async () => {
    const steps = [
      'node: A, command: CLUSTER DELSLOTSRANGE 0 5459',
      'at: 1s, migrate: { slots: 5460-5462, to: C, pace: 1s }',
    ];
    const { all } = await migrating(...steps);
    expect(all('replication.following')).toContainEqual(expect.objectContaining({ node: 'A', master: 'C' }));
    expect([all('migration.finished').length, all('step.failed')]).toEqual([3, []]);
  });

  test('leaves the slot with the source if the target dies before it is told', async () => {
    const { all } = await migrating('at: 1s, migrate: { slots: 12182, to: A, pace: 1s }', 'at: 3500ms, crash: A');
    expect(all('key.migrated')).toHaveLength(3);
    expect(all('step.failed')).toMatchObject([{ error: 'A answered: Connection refused' }]);
    expect(all('slot.assigned').filter(({ via }) => via === 'command')).toEqual([]);
  });

  test('does not take a dead owner for no owner', async () => {
    const { all } = await migrating('at: 1s, crash: C', 'at: 2s, migrate: { slots: 12182, to: A }');
    const error = 'There is nothing to move: A knows no other running master with those slots';
    expect(all('step.failed')).toMatchObject([{ error }]);
  });

  test('says why it cannot move anything', async () => {
    const { all } = await migrating('migrate: { slots: 1, to: B1 }', 'at: 1s, migrate: { slots: 1, to: A }');
    expect(all('step.failed').map(({ error }) => error)).toEqual([
      expect.stringContaining('B1 is a replica'),
      expect.stringContaining('nothing to move'),
    ]);
  });
});

describe('a run', () => {
  const text = withSteps(
    'cluster',
    '15s',
    'at: 1s, app: app1, lock: k, hold: 3s, workers: 4',
    'at: 2s, migrate: { slots: 7629, to: A }',
  );

  test('has the same hash for a seed, recorded or not, and another for another seed', async () => {
    const { hash } = await play(text);
    expect((await runScenario(read(text), runOptions)).hash).toBe(hash);
    expect((await play(text, { seed: 2 })).hash).not.toBe(hash);
  });

  test('is not disturbed by others in the same process', async () => {
    const [first, , second] = await Promise.all([play(text), play(text, { seed: 2 }), play(text)]);
    expect(second.hash).toBe(first.hash);
  });

  test("traces each worker's request back to its step", async () => {
    const { all, events } = await play(text);
    const sent = all('message.sent').filter(({ from, at }) => from === 'app1' && at >= 1000);
    const routed = all('request.routed').filter(({ app, at }) => app === 'app1' && at === 1000);
    expect(routed).toHaveLength(4);
    for (const { id, request, cause } of routed) {
      const started = events[cause ?? -1];
      expect(started).toMatchObject({ type: 'request.started', request });
      expect(events[started?.cause ?? -1]).toMatchObject({ type: 'step.fired', step: '#1' });
      expect(sent.find((message) => message.cause === id)).toMatchObject({ label: { request } });
    }
  });
});
