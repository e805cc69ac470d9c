import type { Argv } from '../../src/resp/reply.ts';

const INTEGERS = [7n, 12n, 15n, 23n, 31n, 63n].flatMap((bits) =>
  [(1n << bits) - 1n, 1n << bits, -(1n << bits), -(1n << bits) - 1n].map(String),
);
const SCORES = ['0', '-1', '1.5', '0.1', '1e30', '4503599627370497', '-1e-7', 'inf', '-inf'];
const text = (length: number) => '\xff\0ab'.repeat(length).slice(0, length);
const numbered = (count: number, itemsOf: (i: number) => string[]) =>
  Array.from({ length: count }, (_, i) => itemsOf(i)).flat();
const scored = (count: number) => numbered(count, (i) => [SCORES[i % SCORES.length] ?? '', INTEGERS[i] ?? `m${i}`]);

/** Commands that make the key `k`, in each encoding and at the edges of each length prefix. */
export const SMALL_VALUES: [name: string, command: Argv][] = [
  ...[...INTEGERS, '-0', '01'].map((value): [string, Argv] => [`the string ${value}`, ['SET', 'k', value]]),
  ['a list', ['RPUSH', 'k', '', 'a', text(64), ...INTEGERS]],
  ['a packed hash', ['HSET', 'k', 'f', text(64), '', '', ...INTEGERS]],
  ['an intset of 16 bits', ['SADD', 'k', '3', '-1', '2']],
  ['an intset of 64 bits', ['SADD', 'k', '3', '-9223372036854775808']],
  ['a packed sorted set', ['ZADD', 'k', ...scored(30)]],
  ['a skip list', ['ZADD', 'k', '2', text(65), ...scored(9)]],
  ['a hash table of one field', ['HSET', 'k', '12', text(65)]],
  ['a set table of one member', ['SADD', 'k', 'a']],
];

export const LARGE_VALUES: typeof SMALL_VALUES = [
  ...[0, 63, 64, 16_383, 16_384, 100_000].map((length): [string, Argv] => [
    `a string of ${length} bytes`,
    ['SET', 'k', text(length)],
  ]),
  ['a list of long items', ['RPUSH', 'k', ...[125, 126, 4095, 4096, 16_377, 16_378, 16_379, 2_097_146].map(text)]],
  ['a list of 20,000', ['LPUSH', 'k', ...numbered(10_000, (i) => [`${i * i}`, `item ${i}`])]],
  ['a sorted set of 5000', ['ZADD', 'k', ...scored(5000)]],
];

/** Their order in a payload is that of the table, which no two servers share. */
export const TABLE_VALUES: typeof SMALL_VALUES = [
  ['a hash of 5000', ['HSET', 'k', ...numbered(5000, (i) => [`f${i}`, `${i * 999}`])]],
  ['a set of 5000 integers', ['SADD', 'k', ...numbered(5000, (i) => [`${i * i}`])]],
];
