import type { Library, LuaStack } from '../stack.ts';

/** POSIX's `lrand48`. Redis gives it to scripts, and starts it from the same state in every process. */
const MULTIPLIER = 0x5deece66dn;
const INCREMENT = 0xbn;
const FIRST_SEED = 0x1234abcd;
const MAX_DRAW = 2 ** 31 - 1;

const seededState = (seed: number): bigint => (BigInt(seed >>> 0) << 16n) | 0x330en;

function scale(stack: LuaStack, fraction: number): number {
  const count = stack.top;
  if (count === 0) return fraction;
  if (count > 2) stack.fail('wrong number of arguments');
  const lowest = count === 2 ? stack.number(1) | 0 : 1;
  const highest = stack.number(count) | 0;
  if (lowest > highest) stack.failArgument(count, 'interval is empty');
  return Math.floor(fraction * (highest - lowest + 1)) + lowest;
}

/** Stock Lua uses C's `rand`, whose state all the interpreters of a process would share. */
export function randomFunctions(): Library {
  let state = seededState(FIRST_SEED);
  return {
    random(stack) {
      state = BigInt.asUintN(48, state * MULTIPLIER + INCREMENT);
      return stack.push(scale(stack, (Number(state >> 17n) % MAX_DRAW) / MAX_DRAW));
    },
    randomseed(stack) {
      state = seededState(stack.number(1));
      return 0;
    },
  };
}
