import { describe, expect, test } from 'vitest';
import { MOST_STEPS, replay } from '../../src/internals/replay.ts';
import { Workbench } from '../../src/internals/workbench.ts';
import { loadLuaEngine } from '../../src/server/lua/wasmoon.ts';

const lua = await loadLuaEngine();

/** Counts up by a press's value, a step at a time, and passes commands on. */
function play(entries, shown = undefined) {
  const workbench = new Workbench(lua);
  const state = { count: 0 };
  const lab = {
    act(action, report) {
      if ('command' in action) return workbench.run(action.command);
      if (action.press === 'cron') workbench.cron();
      for (let i = 0; i < action.value; i++) {
        state.count++;
        report?.('counted');
      }
    },
    picture: () => state,
  };
  return replay(lab, workbench, { entries, shown });
}

const count = (value) => ({ press: 'count', value });
const exchangesOf = async (...moves) => (await play([moves])).exchanges[0];
const lastLines = async (...moves) => (await exchangesOf(...moves)).at(-1).lines;

describe('a replay', () => {
  test('has frames of the entry on show alone, each as it was then', async () => {
    const { frames, latest } = await play([[count(5)], [count(1), count(1)], [count(3)]], 1);
    expect(frames).toEqual([
      { step: 'counted', picture: { count: 6 } },
      { step: 'counted', picture: { count: 7 } },
      { step: null, picture: { count: 7 } },
    ]);
    expect(latest).toEqual({ count: 10 });
  });

  test('of nothing shows the empty lab', async () => {
    expect((await play([])).frames).toEqual([{ step: null, picture: { count: 0 } }]);
  });

  test('counts the steps past its cap, and still shows the end', async () => {
    const { frames, stepsLeftOut } = await play([[count(MOST_STEPS + 7)]], 0);
    expect([frames.length, stepsLeftOut]).toEqual([MOST_STEPS + 1, 7]);
    expect(frames.at(-1)).toEqual({ step: null, picture: { count: MOST_STEPS + 7 } });
  });

  test('cuts a long reply short', async () => {
    const [, range, , value] = await exchangesOf(
      `RPUSH l ${'x '.repeat(50)}`,
      'LRANGE l 0 -1',
      'SETRANGE s 9999 x',
      'GET s',
    );
    expect([range.lines.length, range.linesLeftOut]).toEqual([40, 10]);
    expect(value.lines[0]).toHaveLength(201);
  });
});

describe('the workbench', () => {
  test('shows a value without moving a bucket of a rehash', () => {
    const workbench = new Workbench();
    for (const key of 'abcde') workbench.run(['SET', key, '1']);
    const order = () => [...workbench.keyspace.keys()];
    const before = [order(), workbench.keyspace.memoryBytes];
    for (const key of 'abcde') expect(workbench.valueOf(key)).toBeDefined();
    expect([order(), workbench.keyspace.memoryBytes]).toEqual(before);
  });

  test.each([
    [['GET'], "(error) ERR wrong number of arguments for 'get' command"],
    [['SET k v', 'LPUSH k v'], '(error) WRONGTYPE Operation against a key holding the wrong kind of value'],
    [['SET k "v'], 'Invalid argument(s)'],
    [['SET k v', 'SELECT 1', 'GET k'], '(nil)'],
    [['MULTI', 'INCR n', 'EXEC'], '1) (integer) 1'],
    [[`EVAL "return redis.call('incr', 'n')" 0`], '(integer) 1'],
    [['SET k v PX 50', 'GET k'], '"v"'],
    [['SET k v PX 50', { press: 'cron' }, { press: 'cron' }, 'DBSIZE'], '(integer) 0'],
  ])('answers %j with %s', async (moves, line) => {
    expect(await lastLines(...moves)).toEqual([line]);
  });

  test.each([
    ['BLPOP l 0', 'timed-out'],
    ['WAIT 1 0', 'timed-out'],
    ['SUBSCRIBE news', 'reconnected'],
    ['QUIT', 'reconnected'],
    ['CLIENT REPLY OFF', 'reconnected'],
    ['CLIENT PAUSE 100000', undefined],
    ['SHUTDOWN', undefined],
    ['PSYNC ? -1', undefined],
    ['EVAL "while true do end" 0', undefined],
    ['MIGRATE 127.0.0.1 7000 k 0 1000', 'reconnected'],
  ])('goes on after %s', async (command, rescue) => {
    const exchanges = await exchangesOf('SELECT 2', 'SET k 1', command, { press: 'cron' }, 'INCR k');
    expect(exchanges[2].rescue).toBe(rescue);
    expect(exchanges[4].lines).toEqual(['(integer) 2']);
  });
});
