import { alikeBy, type Family, leaves, sameLength, unordered } from '../family.ts';

const SCORES = [
  ...['0', '-0', '1', '1', '2', '3', '-1', '2.5', '0.1', '-0.3', '1e17', '1e19', '123456789.123456789', '1e-5'],
  ...['inf', '-inf', '+inf', '1.7e308', '5e-324', '2.98023223876953125e-8', '4611686018427387904', '0x1.8p1'],
];
const LETTERS = ['a', 'b', 'c', 'd', 'e', 'aa', 'B', '', '7', '10', '\xff\0'];

// A range by bytes is defined only among equal scores, so those sets have names of their own that no family shares.
export default {
  shapes: `
    ZADD key entry*8 | ZADD key entry*3 | ZADD key flag*3 entry*2 | ZADD key flag? INCR entry | ZADD key float member
    ZADD key score long | ZADD key many | ZADD key flag flag score? | ZINCRBY key score member | ZINCRBY key flag member
    ZREM key member*4 | ZCARD key | ZSCORE key member | ZMSCORE key member*3 | ZRANK key member | ZREVRANK key member
    ZRANGE key 0 -1 WITHSCORES | ZRANGE key index index REV? WITHSCORES? | ZRANGE key index index option*2
    ZRANGE key bound bound BYSCORE REV? limit? WITHSCORES? | ZREVRANGE key index index option?
    ZRANGEBYSCORE key bound bound option? limit? | ZREVRANGEBYSCORE key bound bound option? limit?
    ZRANGESTORE key key index index option? | ZRANGESTORE key key bound bound BYSCORE REV? limit?
    ZCOUNT key bound bound | ZREMRANGEBYRANK key index index | ZREMRANGEBYSCORE key bound bound
    ZADD words tie*9 | ZRANGE words edge edge BYLEX REV? limit? option? | ZRANGEBYLEX words edge edge limit?
    ZREVRANGEBYLEX words edge edge limit? | ZLEXCOUNT words edge edge | ZREMRANGEBYLEX words edge edge
    ZRANGESTORE key words edge edge BYLEX REV? limit? | ZLEXCOUNT key - +
    ZPOPMIN key count? | ZPOPMAX key count? | ZPOPMIN key 1 1 | ZMPOP 2 key key end pops? | ZMPOP count key*2 end pops? pops?
    ZRANDMEMBER key count? | ZRANDMEMBER key count option | ZRANDMEMBER key count WITHSCORES
    combine 2 key key weights? aggregate? WITHSCORES | combine 3 key key key aggregate? WITHSCORES?
    combine count key*3 weights? | store key 2 key key weights? aggregate? | store key 3 key key key option?
    store key count key | ZINTERCARD 2 key key most? | ZINTERCARD count key option?
    ZSCAN key 0 COUNT 100000 | ZSCAN key 0 COUNT 100000 MATCH pattern | ZSCAN key x
    DEL key ; SADD key member*6 | DEL key key | COPY key key REPLACE | SET key value | PEXPIRE key milliseconds | PTTL key`,
  words: {
    words: ['words:1', 'words:2'],
    member: LETTERS,
    score: SCORES,
    long: (random) => 'x'.repeat(63 + random.below(3)),
    many: (random) =>
      Array.from({ length: 120 + random.below(12) }, (_, i) => [`${random.below(40) / 4}`, `m${i}`]).flat(),
    flag: ['NX', 'XX', 'GT', 'lt', 'CH', 'INCR'],
    bound: [...SCORES, '-inf', '+inf', '(1', '(0', '(3', '(inf', '(-inf', '(', '', ' 2', '1e999', 'nan', 'x', '2 '],
    edge: ['-', '-', '+', '+', ...LETTERS.flatMap((letter) => [`[${letter}`, `(${letter}`]), 'a', '', '+a'],
    count: ['0', '1', '1', '2', '3', '200', '-1', '-4', 'x', '-9223372036854775808'],
    end: ['MIN', 'MAX', 'min', 'LEFT'],
    combine: ['ZUNION', 'ZINTER', 'ZDIFF'],
    store: ['ZUNIONSTORE', 'ZINTERSTORE', 'zdiffstore'],
    way: ['SUM', 'MIN', 'max', 'MEAN'],
  },
  phrases: {
    entry: ['score member'],
    tie: ['0 member'],
    limit: ['LIMIT count count', 'LIMIT 1 2', 'LIMIT 2 -1'],
    option: ['WITHSCORES', 'REV', 'BYSCORE', 'limit', 'LIMIT 1', 'junk'],
    pops: ['COUNT count', 'COUNT'],
    most: ['LIMIT count'],
    weights: ['WEIGHTS score score', 'WEIGHTS 0 score', 'WEIGHTS float float?'],
    aggregate: ['AGGREGATE way'],
  },
  configs: [
    {},
    { 'zset-max-listpack-entries': '5', 'zset-max-listpack-value': '1' },
    { 'zset-max-listpack-entries': '0' },
  ],
  agreements: {
    ZRANDMEMBER: sameLength,
    ZSCAN: (real, simulated, argv) =>
      alikeBy((reply) => leaves(reply)[0])(real, simulated, argv) &&
      unordered(2)(leaves(real).slice(1), leaves(simulated).slice(1), argv),
  },
} satisfies Family;
