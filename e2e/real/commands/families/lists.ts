import type { Family } from '../family.ts';
import { pick } from '../pools.ts';

const SHORT_ITEMS = ['a', 'b', 'c', '', '7', '-1', '007', '4096', '-9223372036854775808', '\0\xff'];

/** DUMP shows every node's bytes, so it compares how the two sides split and merge. */
export default {
  shapes: `
    LPUSH key item*12 | RPUSH key item*12 | RPUSH key item*30 | LPUSHX key item*3 | RPUSHX key item*3
    LPOP key count? | RPOP key count? | LPOP key count junk | LLEN key | LRANGE key index index | LINDEX key index
    LSET key index item | LINSERT key side item item | LINSERT key side item item | LINSERT key side item item ; DUMP key
    LREM key signed item | LTRIM key index index | LTRIM key 1 -2 | LPOS key item | LPOS key item searching*3
    LMOVE key key end end | RPOPLPUSH key key | LMPOP counted end counting? | DUMP key | DUMP key | DUMP key
    BLPOP key*2 badTimeout | BLMOVE key key end end badTimeout | BLMPOP badTimeout counted end counting?
    MULTI ; blocking ; EXEC | MULTI ; blocking ; EXEC | MULTI ; sorted ; EXEC | ZADD zkey 1 a 2.5 b 3 c
    RPUSH q item ; BLPOP q timeout | RPUSH q item*3 ; BLMPOP timeout 1 q LEFT COUNT 2
    SET wrongkey value | LPUSH wrongkey item | LMOVE key wrongkey end end | LINDEX wrongkey index | EXPIRE key seconds
    PTTL key`,
  words: {
    key: ['a', 'b', 'c'],
    wrongkey: ['ab'],
    zkey: ['z', 'zz'],
    item: (random) =>
      random.below(8) ? pick(random, SHORT_ITEMS) : 'x'.repeat(pick(random, [64, 126, 700, 700, 1500, 4096, 9000])),
    count: ['0', '1', '2', '5', '-1', 'x', '9223372036854775807'],
    signed: ['0', '1', '2', '-1', '-2', '100', 'x', '-9223372036854775807'],
    side: ['BEFORE', 'AFTER', 'before', 'after', 'AFTER', 'junk'],
    end: ['LEFT', 'RIGHT', 'left', 'right', 'LEFT', 'RIGHT', 'junk'],
    extreme: ['MIN', 'max', 'MAX', 'junk'],
    timeout: ['0', '1', '0.5', '1e3'],
    badTimeout: ['-1', 'x', '', 'inf', '1e100'],
  },
  phrases: {
    searching: ['RANK signed', 'RANK signed', 'COUNT count', 'COUNT count', 'MAXLEN count', 'RANK'],
    counted: ['1 key', '2 key key', '2 none key', '3 key wrongkey key', '2 wrongkey key', '0 key', '9 key', 'x key'],
    counting: ['COUNT count', 'COUNT count', 'count 3', 'COUNT 1 COUNT 1', 'COUNT', 'junk 1'],
    blocking: [
      ...['BLPOP none? key*2 timeout', 'BRPOP key wrongkey? timeout', 'BLPOP wrongkey key timeout'],
      ...['BLMOVE key key end end timeout', 'BRPOPLPUSH key key timeout', 'BLMPOP timeout counted end counting?'],
    ],
    sorted: ['BZPOPMIN zkey key? timeout', 'BZPOPMAX zkey timeout', 'BZMPOP timeout 2 zkey zkey extreme counting?'],
  },
  configs: ['4', '-2', '-1', '1', '7', '0'].map((size) => ({ 'list-max-listpack-size': size })),
} satisfies Family;
