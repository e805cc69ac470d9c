import { expect, test } from 'vitest';
import { play, withSteps } from '../../../packages/sim-core/test/scenario/play.ts';
import { highlightLua } from '../src/scripts/highlight.ts';
import { consequencesOf } from '../src/scripts/script-runs.ts';

const evaluating = (script, timing = 'at: 1s') => `${timing}, node: M, command: [EVAL, ${JSON.stringify(script)}, 0]`;

test('a script is traced with its source once, and each run with its calls and their lines', async () => {
  const script = "redis.call('incr', 'n')\n\nreturn redis.pcall('hget', 'n', 'f')";
  const { all, events } = await play(withSteps('replication', '2s', evaluating(script, 'at: 1s, every: 500ms')));
  expect(all('script.loaded')).toMatchObject([{ node: 'M', source: script }]);
  const second = all('script.ran')[1];
  expect(second.calls).toEqual([
    { argv: ['incr', 'n'], reply: 2, line: 1 },
    { argv: ['hget', 'n', 'f'], reply: second.reply, line: 3 },
  ]);
  expect(consequencesOf(events, second)).toMatchObject({
    effects: [{ type: 'key.written', key: 'n', value: { text: '2' } }],
    replicas: ['R1', 'R2'],
    stream: [['incr', 'n']],
  });
});

test("a run's event stays small however much the script does", async () => {
  const script = `for i = 1, 500 do redis.call('rpush', 'q', string.rep('x', 500)) end return {redis.call('lrange', 'q', 0, -1)}`;
  const [run] = (await play(withSteps('standalone', '2s', evaluating(script)))).all('script.ran');
  expect([run.callCount, run.calls.length]).toEqual([501, 100]);
  expect(JSON.stringify(run).length).toBeLessThan(30_000);
});

test('highlighting keeps the text and the line numbers that Lua counts', () => {
  const lines = highlightLua('\nlocal s = "if -- x" --[[ a\nend ]] return KEYS[1]\n');
  expect(lines.map(({ number, tokens }) => [number, tokens.map(({ text }) => text).join('')])).toEqual([
    [2, 'local s = "if -- x" --[[ a'],
    [3, 'end ]] return KEYS[1]'],
  ]);
  const kinds = lines.flatMap(({ tokens }) => tokens.map(({ kind }) => kind)).filter((kind) => kind !== 'plain');
  expect(kinds).toEqual(['keyword', 'string', 'comment', 'comment', 'keyword', 'redis', 'number']);
});
