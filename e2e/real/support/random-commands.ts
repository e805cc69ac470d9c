import type { Random } from '../../../packages/sim-core/src/kernel/random.ts';
import { dumpValue } from '../../../packages/sim-core/src/store/dump.ts';

/** A word in lower case is drawn from that pool; one that ends in `?` is left out half the time. */
const SHAPES = `
  SET key value | SET key value | SET key integer | SET key float | SET key value condition? expiry? GET?
  SET key value expiry? condition? expiry? condition? | SETNX key value | SETEX key seconds value
  PSETEX key milliseconds value | GETSET key value | MSET key value key value key? | MSETNX key value key value key?
  GET key | MGET key key key | GETEX key expiry? expiry? | GETDEL key | STRLEN key | APPEND key value
  SETRANGE key index value | GETRANGE key index index | SUBSTR key index index
  LCS key key lcs? lcs? lcs? | INCR key | DECR key | INCRBY key integer | DECRBY key integer | INCRBYFLOAT key float
  HSET key field value | HSET key field integer field float field? | HMSET key field value field value
  HSETNX key field value | HDEL key field field? | HINCRBY key field integer | HINCRBYFLOAT key field float
  HGET key field | HMGET key field field | HEXISTS key field | HSTRLEN key field | HLEN key | HKEYS key | HVALS key
  HGETALL key | HRANDFIELD key all WITHVALUES? junk? | HSCAN key cursor scan? scan?
  LPUSH key value value? | RPUSH key value value value? | LPOP key index? | RPOP key index? junk? | LLEN key
  LRANGE key index index | LRANGE key index index
  DEL key key? | UNLINK key | EXISTS key key | TOUCH key key | TYPE key | RENAME key key | RENAMENX key key
  COPY key key REPLACE? database? | KEYS pattern | DBSIZE | FLUSHDB junk | RESTORE key restoreTtl payload restore? restore?
  EXPIRE key seconds when? when? | PEXPIRE key milliseconds when? | EXPIREAT key unixSeconds when?
  PEXPIREAT key unixMilliseconds when? | PERSIST key | TTL key | PTTL key | EXPIRETIME key | PEXPIRETIME key`
  .trim()
  .split(/\s*[|\n]\s*/);

const HOUR_MS = 3_600_000;
const INT64_EDGES = ['9223372036854775807', '-9223372036854775808', '9223372036854775808', '9007199254740993'];
const NOT_INTEGERS = ['', 'x', '1.5', '+1', '01', '-0', ' 1'];
const BAD_TIMES = ['0', '-1', 'x', ...INT64_EDGES];

const WORDS: Record<string, string[]> = {
  key: ['a', 'b', 'c', 'ab', '', 'k\xff\0*'],
  field: ['f', 'g', 'fg', '', '\xe4\0'],
  value: ['', 'v', 'hello world', 'oh my word', '7', '\0\xff\r\n', 'abcdefghij'.repeat(3)],
  integer: ['0', '1', '-1', '42', '-1000', ...INT64_EDGES, ...NOT_INTEGERS],
  float: [
    ...['0.1', '0.2', '-0.3', '10.5', '5.0e3', '.5', '5.', '+3', '1e-18', '-1e-30', '123456789.123456789', '1e30'],
    ...['0x1.8p1', '0X10', 'inf', '-Infinity', 'nan', '1e5000', '1e-5000', '0e99999', '1e', '.', '', ' 1', '1 '],
  ],
  index: ['0', '1', '3', '12', '40', '-1', '-2', '-5', '-100', 'x', '9007199254740993'],
  all: ['0', '100', 'x'],
  cursor: ['0', '0', '7', '-1', 'x', '', '18446744073709551616'],
  pattern: [
    '*',
    '?',
    'a*',
    '*b',
    '[a-c]',
    '[c-a]*',
    '[^a]',
    '[a',
    '[]',
    '[^]',
    '*\\*',
    'a\\',
    '**',
    '',
    '[\\a-c]',
    'f*',
  ],
  condition: ['NX', 'XX', 'nx'],
  when: ['NX', 'XX', 'GT', 'LT', 'gt', 'junk'],
  junk: ['junk'],
  payload: [
    dumpValue({ type: 'string', bytes: 'restored' }),
    dumpValue({ type: 'hash', fields: new Map([['f', '1']]) }),
    dumpValue({ type: 'hash', fields: new Map() }),
    dumpValue({ type: 'list', items: ['x', ''] }),
    dumpValue({ type: 'list', items: [] }),
    'not a payload at all',
  ],
};

/** Pools whose items are themselves shapes. */
const PHRASES: Record<string, string[]> = {
  expiry: ['EX seconds', 'PX milliseconds', 'EXAT unixSeconds', 'PXAT unixMilliseconds', 'KEEPTTL', 'PERSIST', 'EX'],
  lcs: ['LEN', 'IDX', 'IDX', 'WITHMATCHLEN', 'MINMATCHLEN index', 'junk'],
  scan: ['MATCH pattern', 'MATCH pattern', 'COUNT index', 'TYPE junk', 'MATCH'],
  database: ['DB 0', 'DB 99', 'junk'],
  restore: ['REPLACE', 'REPLACE', 'ABSTTL', 'IDLETIME index', 'FREQ index', 'junk'],
  restoreTtl: ['0', 'milliseconds'],
};

/** Commands on a few keys, so that they collide, with every kind of bad argument mixed in. */
export function* randomCommands(random: Random): Generator<string[], never> {
  const pick = (items: readonly string[]): string => items[random.below(items.length)] ?? '';
  // No two spans are within an hour, so GT and LT do not depend on how long the test takes.
  let spanCount = 0;
  const spanMs = (): number => (1 + ((++spanCount * 7919) % 100_003)) * HOUR_MS;
  const time = (good: number): string => (random.below(4) === 0 ? pick(BAD_TIMES) : String(good));
  const year3000Ms = Date.UTC(3000, 0);
  const times: Record<string, () => string> = {
    seconds: () => time(spanMs() / 1000),
    milliseconds: () => time(spanMs()),
    unixSeconds: () => time(random.below(3) === 0 ? 1 : year3000Ms / 1000 + random.below(2)),
    unixMilliseconds: () => time(random.below(3) === 0 ? 1 : year3000Ms + 500 * random.below(3)),
  };

  function expand(shape: string): string[] {
    return shape.split(' ').flatMap((word) => {
      if (word.endsWith('?')) return random.below(2) === 0 ? [] : expand(word.slice(0, -1));
      const [words, phrases] = [WORDS[word], PHRASES[word]];
      if (phrases) return expand(pick(phrases));
      return words ? pick(words) : (times[word]?.() ?? word);
    });
  }

  for (;;) yield expand(pick(SHAPES));
}
