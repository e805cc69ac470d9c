import { isArray } from '../../../../packages/sim-core/src/resp/reply.ts';
import { alikeBy, type Family, unordered } from '../family.ts';

export default {
  shapes: `
    SET key value | SET key value PX milliseconds | SET key number | RPUSH key value | HSET key field value
    SET key value PXAT 1 | DEL key key? | UNLINK key key | EXISTS key key key | TYPE key | TOUCH key key
    RENAME key key | RENAMENX key key | COPY key key copying? copying? | MOVE key db | SELECT db | DBSIZE
    KEYS pattern | SCAN 0 COUNT 1000 scanning? scanning? | SCAN badCursor | rarely
    EXPIRE key seconds condition? condition? | PEXPIRE key milliseconds condition? | PERSIST key
    EXPIREAT key unixSeconds condition? | PEXPIREAT key unixMilliseconds condition? | TTL key | PTTL key
    EXPIRETIME key | PEXPIRETIME key | OBJECT FREQ key | MEMORY USAGE key sampling? | GET key
    WATCH key ; disturbing ; MULTI ; DBSIZE ; EXEC`,
  words: {
    db: ['0', '0', '0', '1', '1', '15', '16', '-1', 'x', '2147483648'],
    number: ['0', '9999', '10000', '-1'],
    condition: ['NX', 'XX', 'GT', 'lt', 'junk'],
    badCursor: ['x', '18446744073709551616', ' 1'],
    mode: ['SYNC', 'async', 'junk'],
  },
  phrases: {
    copying: ['REPLACE', 'DB db', 'DB db', 'DB'],
    scanning: ['MATCH pattern', 'TYPE string', 'TYPE LIST', 'TYPE junk', 'COUNT 0', 'MATCH'],
    sampling: ['SAMPLES 0', 'SAMPLES -1', 'SAMPLES x', 'SAMPLES'],
    rarely: ['SWAPDB db db', 'SWAPDB db db', 'SWAPDB 0 1', 'FLUSHDB mode?', 'FLUSHALL mode mode?'],
    disturbing: ['SET key value', 'DEL key', 'MOVE key db', 'SWAPDB 0 1', 'FLUSHDB', 'EXISTS key', 'PERSIST key'],
  },
  agreements: {
    KEYS: unordered(),
    SCAN: alikeBy((reply) => isArray(reply) && [reply[0], (reply[1] as string[]).toSorted()]),
    // The sizes are estimates.
    MEMORY: alikeBy((reply) => reply === null),
  },
} satisfies Family;
