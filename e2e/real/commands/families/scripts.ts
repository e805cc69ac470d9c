import type { Random } from '../../../../packages/sim-core/src/kernel/random.ts';
import type { Family } from '../family.ts';
import { pick } from '../pools.ts';

const SHEBANGS = ['', '', '', '#!lua\n', '#!lua flags=no-writes\n', '#!lua flags=allow-oom,allow-stale\n'];
const CALLS = [
  ...["'get',KEYS[1]", "'set',KEYS[1],ARGV[1]", "'incrby',KEYS[2],3", "'del',KEYS[1],KEYS[2]", "'mget',KEYS[1],'none'"],
  ...["'hset',KEYS[1],'f',1.5", "'hgetall',KEYS[1]", "'sadd',KEYS[2],7", "'smembers',KEYS[2]", "'blpop',KEYS[1],0"],
  ...["'zadd',KEYS[1],0.1,'m'", "'zscore',KEYS[1],'m'", "'zrange',KEYS[1],0,-1,'withscores'", "'select',1"],
  ...["'publish','news',1", "'multi'", "'nothing'", "'get'", "'get',{}", "'ping'", "'info','cluster'"],
];
const SETTINGS = ['setresp(3)', 'setresp(3)', 'setresp(2)', 'set_repl(redis.REPL_NONE)', 'set_repl(redis.REPL_ALL)'];
const VALUES = [
  ...['r', 'r', 'r', '{r,1}', 'type(r)', 'true', 'false', 'nil', '{1,false,true,nil,2}', '3.9', '{double=0.1}'],
  ...["{big_number='12'}", "{verbatim_string={format='md',string='a'}}", "{verbatim_string={string='a'}}"],
  ...['{map={a={set={b=1}}}}', "redis.status_reply('FINE')", "redis.error_reply('MY fault')", "error({err='X y'})"],
];
const PACKED = [
  ...['0', '127', '128', '-32', '-33', '-129', '65536', '2^32', '-2^31-1', '2^63', '0.5', '0.1', '1/0', 'true', 'nil'],
  ...["''", "('x'):rep(32)", "('x'):rep(256)", '{}', '{1,{2}}', '{a=1}', '{[2]=1}', "{('x'):rep(16):byte(1,16)}"],
];
const PATTERN_PARTS = String.raw`a b . %a %d %S %p %w [ab] [^a] [a-c%d] []] [a-] ( ) () (.) (%a+) * + - ? ^ $ %1 %b() %f[%w] % [ %. %z \0`;
const SUBJECT_PARTS = ['a', 'b', 'ab', 'c1', ' ', '(', ')', '.', '-', ']', '\0', '\xe9', '^'];
const SEARCHES = [
  ...['{s:find(p)}', '{s:find(p,-3)}', '{s:find(p,2,true)}', '{s:find(p,99)}', '{s:match(p)}', '{s:match(p,3)}'],
  ...["{s:gsub(p,'<%0%1>')}", "{s:gsub(p,'%2%%',1)}", "{s:gsub(p,{a='A',b=false,[1]=2})}", '{s:gsub(p,string.upper)}'],
  '(function() local t={} for a,b in s:gmatch(p) do t[#t+1]={a,b} end return t end)()',
];

const some = (random: Random, most: number, draw: () => string): string[] =>
  Array.from({ length: random.below(most + 1) }, draw);

function script(random: Random): string {
  const statement = (): string =>
    random.below(3) === 0
      ? `redis.${pick(random, SETTINGS)}`
      : `r = redis.${pick(random, ['call', 'pcall'])}(${pick(random, CALLS)})`;
  return (
    pick(random, SHEBANGS) + ['local r', ...some(random, 4, statement), `return ${pick(random, VALUES)}`].join('\n')
  );
}

export default {
  shapes: `
    EVAL script 2 key key value | EVAL script 2 key key value | EVAL_RO script 2 key key value | DEL key
    MULTI ; EVAL script 2 key key value ; GET key ; EXEC | SCRIPT LOAD script | EVAL script integer key key
    EVAL search 0 subject luaPattern | EVAL search 0 subject luaPattern | EVAL search 0 subject luaPattern
    EVAL packing 0 index`,
  words: {
    script,
    search: SEARCHES.map((search) => `local s,p = ARGV[1],ARGV[2] return ${search}`),
    subject: (random) => some(random, 8, () => pick(random, SUBJECT_PARTS)).join(''),
    luaPattern: (random) => some(random, 4, () => pick(random, PATTERN_PARTS.split(' ')).replace('\\0', '\0')).join(''),
    packing: (random) => {
      const packed = `cmsgpack.pack(${[pick(random, PACKED), ...some(random, 2, () => pick(random, PACKED))]})`;
      const unpacked = pick(random, ['unpack(s)', 'unpack(s:sub(1,-2))', 'unpack_one(s)', 'unpack_limit(s,2,0)']);
      return `local s = ${packed} return {s, cmsgpack.pack(1, cmsgpack.${unpacked})}`;
    },
  },
} satisfies Family;
