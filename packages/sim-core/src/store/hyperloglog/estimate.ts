/** The mathematics of HyperLogLog: what an element does to the registers, and what the registers say of the count. */
import type { Bytes } from '../../resp/bytes.ts';
import { readInt64 } from '../structures/little-endian.ts';

const INDEX_BITS = 14;
export const REGISTER_COUNT = 2 ** INDEX_BITS;
const PATTERN_BITS = 64 - INDEX_BITS;
/** 1 / (2 ln 2). */
const ALPHA = 0.5 / Math.LN2;

const MURMUR_SEED = 0xadc83b19n;
const MURMUR_FACTOR = 0xc6a4a7935bd1e995n;

const multiply = (value: bigint): bigint => BigInt.asUintN(64, value * MURMUR_FACTOR);
const fold = (value: bigint): bigint => value ^ (value >> 47n);

/** MurmurHash64A. */
function hash(bytes: Bytes): bigint {
  let state = MURMUR_SEED ^ multiply(BigInt(bytes.length));
  for (let start = 0; start < bytes.length; start += 8) {
    const word = readInt64(bytes.slice(start, start + 8).padEnd(8, '\0'), 0);
    state = multiply(state ^ (start + 8 <= bytes.length ? multiply(fold(multiply(word))) : word));
  }
  return fold(multiply(fold(state)));
}

/** The hash's low bits choose a register. The rank is the place of the first one among the others. */
export function observe(element: Bytes): [register: number, rank: number] {
  const hashed = hash(element);
  let rank = 1;
  for (let rest = hashed >> BigInt(INDEX_BITS); rank <= PATTERN_BITS && (rest & 1n) === 0n; rest >>= 1n) rank++;
  return [Number(BigInt.asUintN(INDEX_BITS, hashed)), rank];
}

/** Corrects for the share of registers that are still zero. */
function sigma(share: number): number {
  if (share === 1) return Infinity;
  let sum = share;
  for (let power = share, weight = 1, previous = Number.NaN; sum !== previous; weight *= 2) {
    power *= power;
    previous = sum;
    sum += power * weight;
  }
  return sum;
}

/** Corrects for the registers that are full, given the share that are not. */
function tau(share: number): number {
  if (share === 0 || share === 1) return 0;
  let sum = 1 - share;
  for (let root = share, weight = 0.5, previous = Number.NaN; sum !== previous; weight /= 2) {
    root = Math.sqrt(root);
    previous = sum;
    sum -= (1 - root) * (1 - root) * weight;
  }
  return sum / 3;
}

/** Otmar Ertl's estimator, from "New cardinality estimation algorithms for HyperLogLog sketches" (2017). */
export function estimate(registers: Uint8Array): bigint {
  const histogram = new Uint32Array(64);
  for (const rank of registers) histogram[rank] = (histogram[rank] ?? 0) + 1;
  const countOf = (rank: number): number => histogram[rank] ?? 0;
  let sum = REGISTER_COUNT * tau(1 - countOf(PATTERN_BITS + 1) / REGISTER_COUNT);
  for (let rank = PATTERN_BITS; rank >= 1; rank--) sum = (sum + countOf(rank)) / 2;
  sum += REGISTER_COUNT * sigma(countOf(0) / REGISTER_COUNT);
  const count = Math.round((ALPHA * REGISTER_COUNT * REGISTER_COUNT) / sum);
  // Only forged registers give so much, and then x86 rounds to the lowest integer.
  return count < 2 ** 63 ? BigInt(count) : -(2n ** 63n);
}
