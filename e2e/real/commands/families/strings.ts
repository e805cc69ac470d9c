import type { Family } from '../family.ts';

export default {
  shapes: `
    SET key value | SET key long | SET key integer | SET key float | SET key value condition? expiry? GET?
    SET key value expiry? condition? expiry? condition? | SETNX key value | SETEX key seconds value
    PSETEX key milliseconds integer | GETSET key value | MSET key value key integer key? | MSETNX key value key long key?
    GET key | MGET key key key | GETEX key expiry? expiry? | GETDEL key | STRLEN key | APPEND key value
    APPEND key integer | SETRANGE key index value | GETRANGE key index index | SUBSTR key index index
    LCS key key lcs? lcs? lcs? | INCR key | DECR key | INCRBY key integer | DECRBY key integer | INCRBYFLOAT key float
    INCRBYFLOAT key integer | DEL key key | PTTL key | COPY key key REPLACE | DEL key ; RPUSH key value`,
  words: {
    long: (random) => 'x'.repeat(42 + random.below(5)),
    condition: ['NX', 'XX', 'nx'],
  },
  phrases: {
    expiry: ['EX seconds', 'PX milliseconds', 'EXAT unixSeconds', 'PXAT unixMilliseconds', 'KEEPTTL', 'PERSIST', 'EX'],
    lcs: ['LEN', 'IDX', 'IDX', 'WITHMATCHLEN', 'MINMATCHLEN index', 'junk'],
  },
} satisfies Family;
