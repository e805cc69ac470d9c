import { expect, test } from 'vitest';
import { play, read, withSteps } from '../../../packages/sim-core/test/scenario/play.ts';
import { assist } from '../src/console/assist.ts';
import catalogues from '../src/console/commands.json';
import { readInput } from '../src/console/read-input.ts';
import { Transcript } from '../src/console/transcript.ts';

const help = (line, catalogue = catalogues.node) =>
  assist(line, catalogue, () => ['user:2', 'user:1', 'a b', 'user:1']);
const offered = (line, catalogue?) => help(line, catalogue).completions.map(({ word }) => word);

test.each([
  ['get', ' key'],
  ['GET ', 'key'],
  ['get k', ''],
  ['set k "a b" ex ', 'seconds [NX|XX] [GET]'],
  ['set k v ex 5 nx ', '[GET]'],
  ['hset k f v g ', 'value [field value ...]'],
  ['cluster setslot 5 node ', 'node-id'],
  ['replicaof no ', 'ONE'],
  ['redis-cli -c hget ', 'key field'],
  ['set "open ', ''],
  ['constructor ', ''],
])('the hint after %j is %j', (line, hint) => {
  expect(help(line).hint).toBe(hint);
});

test('completion offers commands, subcommands, options and keys, each where it fits', () => {
  expect(offered('hincr')).toEqual(['HINCRBY', 'HINCRBYFLOAT']);
  expect(offered('cluster n')).toEqual(['NODES']);
  expect(offered('set k v nx p')).toEqual(['PX', 'PXAT']);
  expect(offered('mget user:1 u')).toEqual(['user:1', 'user:2']);
  expect(offered('get a')).toEqual(['"a b"']);
  expect(offered('set k u')).toEqual([]);
  expect(offered('se', catalogues.sentinel)).toEqual(['SENTINEL']);
});

test.each([
  '  GET foo \n',
  '127.0.0.1:7000> GET foo',
  '127.0.0.1:6379[1](TX)> GET foo',
  'redis> GET foo\r\n"bar"\r\n',
  '> GET foo',
  '$ redis-cli -c -h 127.0.0.1 GET foo',
  '\u00a0GET foo',
])('%j is read as GET foo', (text) => {
  expect(readInput(text)).toEqual([{ command: 'GET foo' }]);
});

test('lines are commands, unless a quote spans them or is never closed', () => {
  expect(readInput('PING\n\nEVAL "local a\nreturn 1" 0\nredis-cli -p 7001 SET a>b c')).toEqual([
    { command: 'PING' },
    { command: 'EVAL "local a\nreturn 1" 0' },
    { command: 'SET a>b c', port: '7001' },
  ]);
  expect(readInput('PING\nSET a "b')).toBeUndefined();
});

test('a command goes on a connection that is free to answer it', async () => {
  const text = withSteps(
    'standalone',
    '9s',
    'at: 1s, node: M, command: "BLPOP q 1"',
    'at: 3s, node: M, command: MULTI',
    'at: 4s, node: M, command: EXEC',
    'at: 5s, node: M, command: "SUBSCRIBE a b"',
    'at: 6s, node: M, command: "UNSUBSCRIBE a"',
    'at: 7s, crash: M',
  );
  const transcript = new Transcript(read(text).steps, (await play(text)).events);
  const at = (seconds, command = 'GET k') => Object.values(transcript.connectionFor('M', seconds * 1000, command));
  expect([1.5, 2.5, 3, 4, 5, 6, 7].map((seconds) => at(seconds).join(''))).toEqual([
    'cli2',
    '',
    '(TX)',
    '',
    'cli2',
    'cli2',
    '',
  ]);
  expect(at(5, 'unsubscribe')).toEqual(['', '(subscribed mode)']);
});

test("a crash ends an app's waiting commands", async () => {
  const text = withSteps(
    'standalone',
    '3s',
    'at: 1s, app: app1, command: "BLPOP q 0", workers: 2',
    'at: 2s, crash: app1',
  );
  const { entries } = new Transcript(read(text).steps, (await play(text)).events);
  expect(entries.map(({ end }) => end.type)).toEqual(['app.crashed', 'app.crashed']);
});
