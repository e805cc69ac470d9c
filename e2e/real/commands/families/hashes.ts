import type { Reply } from '../../../../packages/sim-core/src/resp/reply.ts';
import { type Family, sameLength, unordered } from '../family.ts';

export default {
  shapes: `
    HSET key pair*3 | HSET key pair*3 | HMSET key pair*2 | HSET key pair field | HMSET key pair field | HSETNX key pair
    HDEL key name*4 | HDEL key name*12 | HINCRBY key name integer | HINCRBYFLOAT key name float | HGET key name
    HMGET key name*3 | HEXISTS key name | HSTRLEN key name | HLEN key | HKEYS key | HVALS key | HGETALL key
    HRANDFIELD key count? | HRANDFIELD key count WITHVALUES | HRANDFIELD key count withvalues? junk
    HSCAN key 0 COUNT 1000 matching? | HSCAN key x | HSCAN key 0 COUNT 0 | HSCAN key 0 junk | DEL key | DEL key
    SET key value | EXPIRE key seconds | PTTL key`,
  words: {
    name: (random) => (random.below(60) ? `${['f', '', '-', '0'][random.below(4)]}${random.below(3)}` : 'n'.repeat(65)),
    long: (random) => 'v'.repeat(62 + random.below(4)),
    count: ['0', '1', '3', '100', '-1', '-7', 'x', '-9223372036854775808', '9223372036854775807'],
  },
  phrases: {
    pair: ['name value', 'name integer', 'name integer', 'name float', 'field value', 'name long'],
    matching: ['MATCH pattern'],
  },
  configs: [{}, { 'hash-max-listpack-entries': '4' }, { 'hash-max-ziplist-value': '8' }],
  agreements: {
    HKEYS: unordered(),
    HVALS: unordered(),
    HGETALL: unordered(2),
    HRANDFIELD: sameLength,
    HSCAN: (real, simulated, argv) => unordered(2)((real as Reply[])[1] ?? [], (simulated as Reply[])[1] ?? [], argv),
  },
} satisfies Family;
