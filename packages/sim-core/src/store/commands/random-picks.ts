/** What HRANDFIELD, SRANDMEMBER and ZRANDMEMBER share. */
import type { Random } from '../../kernel/random.ts';
import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, CommandError } from '../../resp/reply.ts';
import { parseInt64, syntaxError } from '../arguments.ts';

/** No collection's size bounds a request with repeats, and the reply is built whole before it is sent. */
const MAX_REPEATED_PICKS = 100_000;
const MAX_REPEATED_BYTES = 64 * 1024 * 1024;
const INT64_MAX = 2n ** 63n - 1n;

const outOfRange = (): CommandError => new CommandError('ERR value is out of range');

interface Pickable {
  readonly size: number;
  /** Members or fields, in the collection's own order. */
  names(): Iterable<Bytes>;
  randomName(random: Random): Bytes;
}

/** `count [WITHVALUES]`, or with `pairOption` in its place. */
export function parsePickCount(
  [countText = '', ...options]: Argv,
  pairOption?: string,
): [count: number, paired: boolean] {
  const count = parseInt64(countText);
  if (count < -INT64_MAX) {
    throw new CommandError(`ERR value is out of range, value must between ${-INT64_MAX} and ${INT64_MAX}`);
  }
  const paired = options.length > 0;
  if (paired && options.join(' ').toUpperCase() !== pairOption) throw syntaxError();
  if (paired && (count < 0n ? -count : count) > INT64_MAX / 2n) throw outOfRange();
  return [Number(count), paired];
}

/** Each picked name, and after it its value if `valueAt` is given. A negative count allows repeats. */
export function pickAtRandom(random: Random, from: Pickable, count: number, valueAt?: (name: Bytes) => Bytes): Bytes[] {
  const names = count < 0 ? pickWithRepeats(random, from, -count) : pickDistinct(random, from, count);
  const picks = valueAt ? names.flatMap((name) => [name, valueAt(name)]) : names;
  if (count < 0 && picks.reduce((sum, { length }) => sum + length, 0) > MAX_REPEATED_BYTES) throw outOfRange();
  return picks;
}

function pickWithRepeats(random: Random, from: Pickable, count: number): Bytes[] {
  if (count > MAX_REPEATED_PICKS) throw outOfRange();
  return Array.from({ length: count }, () => from.randomName(random));
}

function pickDistinct(random: Random, from: Pickable, count: number): Bytes[] {
  // Drawing until enough differ is slow for most of a collection, and a pass over it is slow for a few.
  if (count * 3 > from.size) {
    let wanted = count;
    return [...from.names()].filter((_, index) => random.below(from.size - index) < wanted && wanted-- > 0);
  }
  const names = new Set<Bytes>();
  while (names.size < count) names.add(from.randomName(random));
  return [...names];
}
