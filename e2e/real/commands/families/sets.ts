import { alikeBy, type Family, leaves, sameLength, unordered } from '../family.ts';

const WIDTH_EDGES = ['32767', '-32768', '32768', '-2147483649', '2147483647', '9223372036854775807'];

export default {
  shapes: `
    SADD key small*6 | SADD key small*12 | SADD key member*3 | SADD key wide small | SADD key many | SREM key member*4
    SREM key small*9 | SMOVE key key member | SPOP key | SPOP key count | SPOP key count count | SCARD key
    SMEMBERS key | SISMEMBER key member | SMISMEMBER key member*4 | SRANDMEMBER key count? | SRANDMEMBER key 1 1
    SINTER key*3 | SUNION key*3 | SDIFF key*6 | SINTERSTORE key key*3 | SUNIONSTORE key key*3 | SDIFFSTORE key key*6
    SINTERCARD 2 key key limit? limit? | SINTERCARD count key*3 limit? | SSCAN key 0 COUNT 100000 match?
    SSCAN key x | SSCAN key 0 COUNT 0 | DEL key key | COPY key key REPLACE | SET key value | PEXPIRE key milliseconds
    PTTL key`,
  words: {
    small: (random) => String(random.below(14) - 3),
    wide: WIDTH_EDGES,
    many: (random) => Array.from({ length: random.below(4) === 0 ? 505 : 30 }, (_, i) => String(i * 3)),
    count: ['0', '1', '2', '3', '7', '25', '1000', '-1', '-4', 'x', '', '-9223372036854775808'],
  },
  phrases: {
    member: ['small', 'small', 'small', 'wide', 'field', 'integer'],
    limit: ['LIMIT count', 'limit 2', 'LIMIT', 'junk'],
    match: ['MATCH pattern', 'MATCH 1*'],
  },
  configs: [{}, { 'set-max-intset-entries': '6' }, { 'set-max-intset-entries': '0' }],
  agreements: {
    ...Object.fromEntries(['SMEMBERS', 'SINTER', 'SUNION', 'SDIFF'].map((name) => [name, unordered()])),
    SSCAN: alikeBy((reply) => [leaves(reply)[0], leaves(reply).sort()]),
    SPOP: sameLength,
    SRANDMEMBER: sameLength,
  },
  realign: {
    // Which members are left decides the encoding, so the set is built anew on both sides.
    SPOP: (real, _simulated, [, key = '']) => {
      const popped = leaves(real).filter((member) => typeof member === 'string');
      return popped.length > 0
        ? [
            ['DEL', key],
            ['SADD', key, ...popped],
          ]
        : [];
    },
  },
} satisfies Family;
