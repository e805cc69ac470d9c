/** The arguments that every family can draw on. */
import type { Random } from '../../../packages/sim-core/src/kernel/random.ts';
import type { Family } from './family.ts';

const HOUR_MS = 3_600_000;
const YEAR_3000_MS = Date.UTC(3000, 0);
const INT64_EDGES = ['9223372036854775807', '-9223372036854775808', '9223372036854775808', '9007199254740993'];
const NOT_INTEGERS = ['', 'x', '1.5', '+1', '01', '-0', ' 1'];
const BAD_TIMES = ['0', '-1', 'x', ...INT64_EDGES];

export const SHARED_KEYS = ['a', 'b', 'c', 'ab', '', 'k\xff\0*'];

export const pick = <Item>(random: Random, items: readonly Item[]): Item => items[random.below(items.length)] as Item;

export function commonWords(): NonNullable<Family['words']> {
  // No two spans are within an hour, so GT and LT do not depend on how long the test takes.
  let spanCount = 0;
  const spanMs = (): number => (1 + ((++spanCount * 7919) % 100_003)) * HOUR_MS;
  const time = (random: Random, good: number): string => (random.below(4) === 0 ? pick(random, BAD_TIMES) : `${good}`);
  return {
    key: SHARED_KEYS,
    field: ['f', 'g', 'fg', '', '\xe4\0'],
    value: ['', 'v', 'hello world', 'oh my word', '7', '\0\xff\r\n', 'abcdefghij'.repeat(3)],
    integer: ['0', '1', '-1', '42', '-1000', ...INT64_EDGES, ...NOT_INTEGERS],
    float: [
      ...['0.1', '0.2', '-0.3', '10.5', '5.0e3', '.5', '5.', '+3', '1e-18', '-1e-30', '123456789.123456789', '1e30'],
      ...['0x1.8p1', '0X10', 'inf', '-Infinity', 'nan', '1e5000', '1e-5000', '0e99999', '1e', '.', '', ' 1', '1 '],
    ],
    index: ['0', '1', '3', '12', '40', '-1', '-2', '-5', '-100', 'x', '9007199254740993'],
    cursor: ['0', '0', '7', '-1', 'x', '', '18446744073709551616'],
    pattern: ['', ...String.raw`* ? a* *b [a-c] [c-a]* [^a] [a [] [^] *\* a\ ** [\a-c] f*`.split(' ')],
    seconds: (random) => time(random, spanMs() / 1000),
    milliseconds: (random) => time(random, spanMs()),
    unixSeconds: (random) => time(random, random.below(3) === 0 ? 1 : YEAR_3000_MS / 1000 + random.below(2)),
    unixMilliseconds: (random) => time(random, random.below(3) === 0 ? 1 : YEAR_3000_MS + 500 * random.below(3)),
  };
}
