import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STORE_COMMANDS } from '../../src/store/commands.ts';
import { matchesGlob } from '../../src/store/glob.ts';
import { World } from '../support/world.ts';
import { TestStore } from './test-store.ts';

test('a scan lists once every key that stays, whatever is written and deleted between its pages', () => {
  const key = fc.nat(30).map((number) => `k${number}`);
  const change = fc.oneof(
    key.map((name) => ['SET', name, 'v']),
    key.map((name) => ['DEL', name]),
  );
  fc.assert(
    fc.property(fc.uniqueArray(key, { size: 'medium' }), fc.array(change), (keys, changes) => {
      const store = new TestStore();
      for (const name of keys) store.run(`SET ${name} v`);
      const staying = keys.filter((name) => !changes.some((argv) => argv[0] === 'DEL' && argv[1] === name));
      const pending = [...changes];
      const listed: string[] = [];
      let cursor = '0';
      do {
        const [next, page] = store.run(`SCAN ${cursor} COUNT 3`) as [string, string[]];
        cursor = next;
        listed.push(...page);
        for (const argv of pending.splice(0, 2)) store.call(argv);
      } while (cursor !== '0');
      expect(listed.filter((name) => staying.includes(name)).sort()).toEqual(staying.sort());
    }),
    { seed: 1 },
  );
});

test('a pattern of many stars is answered without trying every split', () => {
  expect(matchesGlob(`${'a*'.repeat(200)}b`, 'a'.repeat(5000))).toBe(false);
});

test.each([
  ['mset a 1 b 2', ['a', 'b']],
  ['del a b', ['a', 'b']],
  ['copy a b REPLACE', ['a', 'b']],
  ['lcs a b LEN', ['a', 'b']],
  ['hset h f v', ['h']],
  ['keys *', undefined],
  ['sort k BY store GET store LIMIT 0 1 STORE a STORE b', ['k', 'b']],
  ['sort k GET store x', ['k']],
  ['georadius k 0 0 1 m STORE a STOREDIST b', ['k', 'b']],
  ['zunionstore d 2 a b WEIGHTS 1 2', ['d', 'a', 'b']],
  ['zmpop 2 a b MIN', ['a', 'b']],
  ['sintercard 1 a LIMIT 1', ['a']],
])('%s is routed by the keys %j', (line, keys) => {
  const argv = line.split(' ');
  expect(STORE_COMMANDS.find(({ name }) => name === argv[0])?.keys?.(argv)).toEqual(keys);
});

test('in a cluster, SORT refuses patterns that name other keys', () => {
  const world = new World({ kind: 'cluster', masters: 3, replicas: 0 });
  const send = (line: string) => world.send('A', line);
  send('RPUSH b 2 1');
  expect(send('SORT b BY w:*')).toEqual({ error: 'ERR BY option of SORT denied in Cluster mode.' });
  expect(send('SORT_RO b GET #')).toEqual({ error: 'ERR GET option of SORT denied in Cluster mode.' });
  expect(send('SORT b BY nosort')).toEqual(['2', '1']);
});
