import { describe, expect, test } from 'vitest';
import { History } from '../../src/view/index.ts';
import { play, problemsOf, read, withSteps } from './play.ts';

const STORES = 'stores: { db: { data: { n: 1, who: null } }, safe: { data: { n: 1 }, fencing: true } }\n';
const file = (...steps: string[]) => STORES + withSteps('standalone', '20s', ...steps);
const doing = (entries: string) => file(`app: app1, do: [${entries}]`);
const written = async (text: string) => (await play(text)).all('store.written').map(({ value }) => value);

describe('do', () => {
  test('replies are named, filled in and listed', async () => {
    const entries = '{ command: "INCRBY k$i 4", as: n }, { command: "ECHO $i:$n$$n" }';
    const { replies } = await play(file(`app: app1, workers: 2, do: [${entries}]`));
    const echoes = replies.filter(({ command }) => command.startsWith('ECHO'));
    expect(echoes.map(({ reply }) => reply).sort()).toEqual(['1:4$n', '2:4$n']);
  });

  test.each([
    ['$ten > 9', true],
    ['$ten <= 9.5', false],
    ['$ten >= 10', true],
    ['$ten == 10.0', true],
    ['$ten != $ten', false],
    ['$none == nil', true],
    ['$none < 1', false],
    ['$none >= 0', false],
    ['$none == 0', false],
    ['$ok == OK', true],
    ["$ok != 'not ok'", true],
  ])('if %s is %s', async (condition, isTrue) => {
    const named = '{ command: "SET k 10", as: ok }, { command: "GET k", as: ten }, { command: "GET x", as: none }';
    expect(await written(doing(`${named}, { if: "${condition}", write: db.n, value: 7 }`))).toEqual(isTrue ? [7] : []);
  });

  test('a write sets, adds, or does both', async () => {
    const entries = '{ read: db.n, as: n }, { write: db.n, add: 5 }, { write: db.n, value: $n, add: -1 }';
    expect(await written(doing(`${entries}, { write: db.who, value: "w$i" }`))).toEqual([6, 0, 'w1']);
  });

  test('text in a store is expected as it was written, and a wrong value is told', async () => {
    const expectations = 'expect: [{ store: db.who, value: 小明 }, { store: db.n, value: 2 }]';
    expect((await play(doing('{ write: db.who, value: 小明 }') + expectations)).expectations).toEqual([
      { passed: true, message: 'db.who ended as "小明"' },
      { passed: false, message: 'db.n should end as 2, but it is 1' },
    ]);
  });

  test('retry gives up after its number', async () => {
    const entries = '{ write: db.n, add: 1 }, { retry: 2 }, { write: db.n, value: 0 }';
    expect(await written(doing(entries))).toEqual([2, 3, 4, 0]);
  });

  test('work goes on passing while the app is frozen', async () => {
    const { all } = await play(
      file('at: 1s, app: app1, do: [{ work: 3s }, { read: db.n }]', 'at: 2s, freeze: app1, for: 5s'),
    );
    expect(all('store.read').map(({ at }) => at)).toEqual([7000]);
  });

  test('a failed entry fails the step, and the lock is still released', async () => {
    const entries = '{ command: PING, as: p }, { write: db.n, add: $p }';
    const { all, holds } = await play(file(`app: app1, lock: k, do: [${entries}]`));
    expect(all('step.failed')).toMatchObject([{ error: '$p is "PONG", not a number' }]);
    expect(holds).toMatchObject([{ end: 'released' }]);
  });

  test('a task that is told of a loss stops, unless it ignores it', async () => {
    const task = 'app: app1, lock: k, lease: 1s, do: [{ work: 2s }, { write: db.n, add: 1 }]';
    expect(await written(file(task))).toEqual([]);
    expect(await written(file(`${task}, onLost: ignore`))).toEqual([2]);
  });

  test('fencing refuses a token lower than one that a read has shown, and the task stops', async () => {
    const entries =
      '{ read: safe.n, token: 2 }, { write: safe.n, add: 1, token: 2 }, { write: safe.n, add: 1, token: 1 }';
    const { all } = await play(doing(`${entries}, { write: db.n, add: 1 }`));
    expect(all('store.written')).toMatchObject([{ store: 'safe.n', value: 2 }]);
    expect(all('store.refused')).toMatchObject([{ token: 1, highest: 2 }]);
  });

  test('a transaction whose connection breaks does not go on outside it', async () => {
    const entries = '{ command: MULTI }, { work: 3s }, { command: "SET k 1" }, { command: EXEC }';
    const { all } = await play(file(`app: app1, do: [${entries}]`, 'at: 1s, restart: M'));
    expect(all('key.written')).toEqual([]);
    expect(all('step.failed')).toHaveLength(1);
  });
});

describe('nested locks', () => {
  test('the same name re-enters, as one stay', async () => {
    const { all, holds, violations, events } = await play(
      file('app: app1, lock: k, do: [{ lock: k, hold: 1s }, { work: 2s }]'),
    );
    expect(all('lock.acquired').map(({ holdCount }) => holdCount)).toEqual([1, 2]);
    expect([holds.length, violations]).toEqual([1, []]);
    const tasks = new History(events).worldAt(2000).apps.get('app1')?.tasks.values() ?? [];
    expect([...tasks]).toMatchObject([{ holdCount: 1, working: true }]);
  });

  test('a writer may read, but a reader that wants to write blocks itself for good', async () => {
    const nested = (outer: string, inner: string) =>
      play(file(`app: app1, lock: k, kind: ${outer}, do: [{ lock: k, kind: ${inner} }]`));
    expect((await nested('write', 'read')).violations).toEqual([]);
    expect((await nested('read', 'write')).violations).toMatchObject([{ check: 'progress', cycle: ['k'] }]);
  });

  test('a circle of three is one deadlock, which a crash or a lease undoes', async () => {
    const task = (app: string, outer: string, inner: string) =>
      `app: ${app}, lock: ${outer}, do: [{ work: 1s }, { lock: ${inner} }]`;
    const circle = [task('app1', 'a', 'b'), task('app1', 'b', 'c'), task('app2', 'c', 'a')];
    const [deadlock, ...others] = (await play(file(...circle))).violations;
    expect([deadlock?.check === 'progress' && deadlock.cycle?.toSorted(), others]).toEqual([['a', 'b', 'c'], []]);
    expect((await play(file(...circle, 'at: 19s, crash: app2'))).violations).toEqual([]);
    expect((await play(file(`${circle[0]}, lease: 1min`, ...circle.slice(1)))).violations).toEqual([]);
  });
});

describe('hand-made locks', () => {
  test.each(['setnx-expire', 'set-nx-px', 'set-nx-px-del'])('%s lets workers in one at a time', async (kind) => {
    const { holds, violations } = await play(file(`app: app1, workers: 3, lock: k, kind: ${kind}, hold: 1s`));
    expect([holds.map(({ end }) => end), violations]).toEqual([['released', 'released', 'released'], []]);
  });

  test('a crash after SETNX leaves a key that never expires', async () => {
    const { all } = await play(
      file(
        'app: app1, lock: k, kind: setnx-expire, lease: 1s',
        'after: { event: command.replied, command: SETNX }, crash: app1',
        'at: 1s, app: app2, lock: k, kind: setnx-expire, wait: 5s',
      ),
    );
    expect(all('key.written')).toMatchObject([{ expiresAt: null }]);
    expect(all('lock.gave-up')).toMatchObject([{ app: 'app2', reason: 'busy' }]);
  });

  test.each([
    ['set-nx-px', ['released', 'lost']],
    ['set-nx-px-del', ['lost', 'released']],
  ])('after its lease, %s ends the two holds as %j', async (kind, ends) => {
    const lock = `lock: k, kind: ${kind}, hold: 3s`;
    const { holds, violations } = await play(file(`app: app1, ${lock}, lease: 1s`, `at: 2s, app: app2, ${lock}`));
    expect(holds.map(({ end }) => end)).toEqual(ends);
    expect(violations).toMatchObject([{ check: 'mutual-exclusion' }]);
  });
});

test('split sends one command for each slot', async () => {
  const steps = [
    'app: app1, command: "MSET a 1 b 2", split: true',
    'at: 1s, app: app1, command: "MGET b {b}x a", split: true',
  ];
  const { replies, all } = await play(withSteps('cluster', '2s', ...steps));
  expect(replies.map(({ reply }) => reply)).toEqual(['OK', ['2', null, '1']]);
  expect(all('command.received').filter(({ command }) => command === 'MGET')).toHaveLength(2);
});

test('a variant can drop a step', () => {
  const text = `${file('id: a, crash: M', 'id: b, restart: M')}variants: { v: { steps: [{ id: a, remove: true }] } }`;
  expect(read(text, 'v').steps.map(({ id }) => id)).toEqual(['b']);
});

test.each([
  ['{ read: db.n, as: left }, { command: "SET k $lft" }', '"SET', 'Unknown variable "$lft". Did you mean "$left"?'],
  ['{ command: "GET $x", as: x }', '"GET', 'Unknown variable "$x"'],
  ['{ write: db.n, value: $token }', '$token', 'only inside a lock of kind: fenced'],
  ['{ read: db.whoo }', 'db.whoo', 'Did you mean "db.who"?'],
  ['{ if: "$i = 1", work: 1s }', '"$i', 'is not a condition'],
  ['{ if: "$i > one", work: 1s }', '"$i', '> compares numbers'],
  ['{ read: db.n, as: $x }', '$x', 'cannot be a name'],
  ['{ read: db.n, as: i }', 'i }', '$i has a meaning already'],
  ['{ write: db.n }', '{ write', 'add "value" or "add"'],
  ['{ write: db.n, add: one }', 'one', 'should be a number or a $name'],
  ['{ write: safe.n, add: 1 }', '{ write', 'must show a token'],
  ['{ work: 1s, read: db.n }', 'read', 'does one thing'],
  ['{ work: 1s, as: x }', 'as', '"as" goes with "command" or "read"'],
  ['{ wrok: 1s }', 'wrok', 'Did you mean "work"?'],
  ['{ if: "$i > 1" }', '{ if', 'has no action'],
  ['{ lock: k, hold: 1s, do: [{ work: 1s }] }', 'hold', 'takes the place of "hold"'],
  ['{ lock: k, kind: set-nx-px, onLost: stop }', 'onLost', 'never tells'],
  ['{ retry: 101 }', '101', 'Too many retries'],
  ['', ']', 'is empty'],
  ['{ work: 1s },'.repeat(101), '[', 'Too many entries'],
  [`${'{ do: ['.repeat(6)}{ work: 1s }${'] }'.repeat(6)}`, 'do: [{ work', 'inside one another'],
  [`${'{ retry: 100 }, { lock: k, do: ['.repeat(3)}{ work: 1s }${'] }'.repeat(3)}`, '{ app', 'Too many repeats'],
])('refuses do: [%.60s]', (entries, spot, words) => {
  const text = doing(entries);
  const lines = text.trimEnd().split('\n');
  const column = (lines.at(-1) ?? '').indexOf(spot === ']' ? '[]' : spot) + 1;
  expect(problemsOf(text)).toEqual([expect.stringContaining(words)]);
  expect(problemsOf(text)[0]).toMatch(`${lines.length}:${column}:`);
});

test("a node's clock jump shortens the TTLs on show, from then on", async () => {
  const { events } = await play(file('node: M, command: "SET k v PX 9000"', 'at: 1s, skew: M, by: 3s'));
  const history = new History(events);
  const [after = 0, before = 0] = [2000, 500].map(
    (ms) => history.worldAt(ms).nodes.get('M')?.keys.get('k')?.expiresAt ?? 0,
  );
  expect(before - after).toBe(3000);
});
