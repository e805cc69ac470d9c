import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { toResp2 } from '../../packages/sim-core/src/resp/typed-reply.ts';
import { sha1Hex } from '../../packages/sim-core/src/server/lua/sha1.ts';
import { loadLuaEngine } from '../../packages/sim-core/src/server/lua/wasmoon.ts';
import { TestStore } from '../../packages/sim-core/test/store/test-store.ts';
import { useModelledRedis } from './support/modelled-redis.ts';

const ONE_LINERS = readFileSync(new URL('scripts/edge-cases.txt', import.meta.url), 'latin1')
  .split('\n')
  .filter((line) => line !== '' && !line.startsWith('--'));

const SEVERAL_LINES = [
  "#!lua\nlocal a = 1\nreturn redis.call('hget', 'k', 'f')",
  'local function fail()\n  error("deep")\nend\nfail()',
  '#!lua\n\nreturn (',
];

const redis = useModelledRedis();

test('scripts get the replies and errors of Redis', async () => {
  const connection = redis.connect();
  const store = new TestStore();
  const lua = (await loadLuaEngine()).createInterpreter();
  const [key, argument] = ['key', '\0\xff\xe4\xbd\xa0'];
  for (const body of [...ONE_LINERS, ...SEVERAL_LINES]) {
    const sha = sha1Hex(body);
    const simulated = lua.load(sha, body) ?? lua.run(sha, [key], [argument], store);
    expect.soft(toResp2(simulated), body).toEqual(await connection.call(['EVAL', body, '1', key, argument]));
  }
  lua.close();
});
