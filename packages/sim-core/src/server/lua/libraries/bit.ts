/** LuaBitOp: operations on signed 32-bit integers. */
import type { HostFunction, Library, LuaStack } from '../stack.ts';

/** Adding this leaves no room for a fraction, so the sum rounds half to even, as LuaBitOp does. */
const ROUNDER = 2 ** 52 + 2 ** 51;

const int32 = (stack: LuaStack, index: number): number => (stack.number(index) + ROUNDER) | 0;

function unary(operate: (bits: number) => number): HostFunction {
  return (stack) => stack.push(operate(int32(stack, 1)));
}

function shift(operate: (bits: number, distance: number) => number): HostFunction {
  return (stack) => stack.push(operate(int32(stack, 1), int32(stack, 2)) | 0);
}

function fold(operate: (left: number, right: number) => number): HostFunction {
  return (stack) => {
    let bits = int32(stack, 1);
    for (let index = stack.top; index > 1; index--) bits = operate(bits, int32(stack, index));
    return stack.push(bits);
  };
}

/** A negative number of digits asks for upper case. */
function tohex(stack: LuaStack): number {
  const hex = (int32(stack, 1) >>> 0).toString(16).padStart(8, '0');
  const digitCount = stack.top < 2 ? 8 : int32(stack, 2);
  const digits = hex.slice(Math.max(0, 8 - Math.abs(digitCount)));
  return stack.push(digitCount < 0 ? digits.toUpperCase() : digits);
}

export const BIT_LIBRARY: Library = {
  tobit: unary((bits) => bits),
  bnot: unary((bits) => ~bits),
  bswap: unary((bits) => (bits << 24) | ((bits & 0xff00) << 8) | ((bits >>> 8) & 0xff00) | (bits >>> 24)),
  band: fold((left, right) => left & right),
  bor: fold((left, right) => left | right),
  bxor: fold((left, right) => left ^ right),
  lshift: shift((bits, distance) => bits << distance),
  rshift: shift((bits, distance) => bits >>> distance),
  arshift: shift((bits, distance) => bits >> distance),
  rol: shift((bits, distance) => (bits << distance) | (bits >>> -distance)),
  ror: shift((bits, distance) => (bits >>> distance) | (bits << -distance)),
  tohex,
};
